#include "reader/spans/cues.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::array<std::pair<LabelTerm, Hint>, 9> label_hints{{{LabelTerm::title, Hint::title},
                                                                 {LabelTerm::client, Hint::client},
                                                                 {LabelTerm::agency, Hint::agency},
                                                                 {LabelTerm::employer, Hint::employer},
                                                                 {LabelTerm::place, Hint::place},
                                                                 {LabelTerm::dates, Hint::dates},
                                                                 {LabelTerm::project, Hint::project},
                                                                 {LabelTerm::other, Hint::other},
                                                                 {LabelTerm::relative, Hint::other}}};

class CueFinder {
public:
    CueFinder(const WordedCell& cell, const Cutting& cutting) : cell_(cell), wording_(cell.wording), now_(cutting) {}

    Cue cue_at(std::size_t place) const {
        if (const Cue label = label_at(place); label.length > 0 || now_.hint == Hint::other) {
            return label;
        }
        if (place == 0 && opens_with_item_number()) {
            return {1};
        }
        if (const Cue aside = aside_at(place); aside.length > 0) {
            return aside;
        }
        if (const auto length = length_of(CueTerm::at, place); length > 0 && parts_title_from_employer(place)) {
            return {length, Hint::employer};
        }
        if (const auto length = length_of(CueTerm::as, place);
            length > 0 &&
            (now_.is_sentence || ((cell_.is_lower(place) || length > 1) && has_title_from(place + length)))) {
            return {length, Hint::title};
        }
        const auto with = length_of(CueTerm::with, place);
        if (with > 0 && leads_to_name(place, with)) {
            return {with, Hint::employer};
        }
        if (const auto length = length_of(CueTerm::also, place); length > 0 && leads_to_name(place, length)) {
            return {length};
        }
        return now_.is_sentence ? sentence_cue_at(place, with) : Cue{};
    }

private:
    /// Small words between dates or a bold name, and the next name.
    bool leads_to_name(std::size_t place, std::size_t length) const {
        return place == now_.first &&
               (now_.joint == Joint::date || now_.joint == Joint::look || now_.joint == Joint::after_bracket) &&
               cell_.is_lower(place) && !cell_.is_lower(place + length);
    }

    bool opens_with_item_number() const {
        if (wording_.size() < 2) {
            return false;
        }
        const auto& item = cell_.word(0).folded;
        const bool is_figure = item.size() <= 2 && starts_with_digit(item);
        return (is_figure && cell_.gap_before(1) == ". ") ||
               ((is_figure || item.size() == 1) && cell_.gap_before(1) == ") ");
    }

    /// 0 unless the cue stands apart and has something after it.
    std::size_t length_of(CueTerm term, std::size_t place) const {
        const auto length = wording_.length_at(place, term);
        const bool stands_apart = length > 0 && (place == now_.first || cell_.gap_before(place).ends_with(' ')) &&
                                  place + length < wording_.size();
        return stands_apart && cell_.gap_before(place + length).find(date_mask) == std::string_view::npos ? length : 0;
    }

    /// Cues that are parts of names too ("Client Services", "Via Rail") count in lower case or in brackets.
    Cue aside_at(std::size_t place) const {
        const bool is_first = place == now_.first;
        const auto plain_length_of = [&](CueTerm term) {
            const auto length = length_of(term, place);
            const bool is_bracketed =
                is_first && now_.in_brackets && !wording_.covers(place + length, {WordTerm::field, WordTerm::title});
            // Not "a client with dementia".
            const bool is_in_sentence =
                length > 0 && cell_.is_lower(place + length) && wording_.covers(place + length, CueTerm::with);
            return !is_in_sentence && (cell_.is_lower(place) || length > 1 || is_bracketed) ? length : 0;
        };
        // Within a sentence, "client" alone is a mere word.
        const bool opens_name = wording_.covers(place, CueTerm::at) && cell_.is_lower(place) &&
                                place + 2 < wording_.size() && !cell_.is_lower(place + 1) &&
                                cell_.gap_before(place + 2) == " ";
        if (const auto length = plain_length_of(CueTerm::client); length > (is_first ? 0U : 1U) && !opens_name) {
            return {length, Hint::client};
        }
        if (const auto length = plain_length_of(CueTerm::via); length > 0) {
            return {length, Hint::agency};
        }
        if (const auto length = staffing_words_at(place); length > 0) {
            return {length, Hint::agency};
        }
        if (const auto length = plain_length_of(CueTerm::formerly); length > 0 && is_first && place > 0) {
            return {length, Hint::former_name};
        }
        const auto firm = length_of(CueTerm::firm, place);
        return firm > 0 && is_first && (firm == 1 || cell_.gap_before(place + 1) == "/") ? Cue{firm, Hint::employer}
                                                                                         : Cue{};
    }

    /// "(intérim Manpower)", "(labour hire with WorkPac)".
    std::size_t staffing_words_at(std::size_t place) const {
        std::size_t length = wording_.length_at(place, WordTerm::staffing);
        if (length == 0 || place != now_.first || !now_.in_brackets || !cell_.is_lower(place)) {
            return 0;
        }
        length += wording_.length_at(place + length, CueTerm::with);
        const std::size_t name = place + length;
        const bool is_name =
            name < wording_.size() && (cell_.gap_before(name) == " " || cell_.gap_before(name) == ", ") &&
            !cell_.is_lower(name) &&
            !wording_.covers(name, type_terms.with({WordTerm::title, WordTerm::field, WordTerm::town})) &&
            !starts_with_digit(cell_.word(name).folded);
        return is_name ? length : 0;
    }

    Cue label_at(std::size_t place) const {
        Cue best;
        for (const auto& [term, hint] : label_hints) {
            if (const auto length = wording_.length_at(place, term); length > best.length) {
                best = {length, hint, true};
            }
        }
        std::size_t end = place + best.length;
        const bool is_numbered = best.length > 0 && end < wording_.size() && cell_.word(end).folded.size() <= 2 &&
                                 (starts_with_digit(cell_.word(end).folded) || cell_.word(end).folded == "s");
        end += is_numbered ? 1 : 0;
        if (best.length == 0 || (place != now_.first && !now_.has_label)) {
            return {};
        }
        const auto gap = cell_.gap_before(end);
        // "Supervisor" beside dates is the job.
        const bool is_dated_title =
            wording_.is(WordTerm::title) && cell_.cell.text.find(date_mask) != std::string::npos;
        const bool is_whole_cell = place == 0 && end == wording_.size() && !is_dated_title;
        const bool has_dash =
            place == now_.first && joint_of(gap) == Joint::dash && (place == 0 || best.hint == Hint::client);
        best.length = end - place;
        return gap.find(':') != std::string_view::npos || has_dash || is_whole_cell ? best : Cue{};
    }

    bool has_title_from(std::size_t place) const {
        for (std::size_t next = place;
             next < std::min(wording_.size(), place + 5) && (next == place || !cell_.joint_at(next)); ++next) {
            if (wording_.covers(next, WordTerm::title)) {
                return true;
            }
        }
        return false;
    }

    Cue sentence_cue_at(std::size_t place, std::size_t with) const {
        if (const auto length = wording_.length_at(place, CueTerm::worked);
            length > 0 && (place == now_.first || cell_.is_lower(place))) {
            return {length, Hint::employer};
        }
        if (with > 0 && !starts_with_digit(cell_.word(place + with).folded) &&
            (!cell_.is_lower(place + with) || cell_.word(place + with).folded == "the")) {
            return {with, now_.has_employer && now_.hint == Hint::employer && place != now_.first ? Hint::place
                                                                                                  : Hint::employer};
        }
        const bool is_filler = wording_.covers(place, {DateTerm::open_end, DateTerm::since, DateTerm::from}) ||
                               wording_.covers(place, WordTerm::sentence) ||
                               (place == now_.first && wording_.covers(place, WordTerm::joining));
        const bool is_free = (cell_.is_lower(place) || place == 0) &&
                             (place == now_.first || !wording_.covers(place, WordTerm::joining));
        return is_filler && is_free ? Cue{1, place == now_.first ? now_.hint : Hint::none} : Cue{};
    }

    /// Not the "at" of "University of Texas at Austin", "AT&T" or "Stay at home".
    bool parts_title_from_employer(std::size_t place) const {
        const bool follows_title = cell_.is_lower(place) && wording_.length_before(place, WordTerm::title) > 0;
        if (wording_.covers(place, WordTerm::career_break) ||
            (wording_.covers(place, {WordTerm::employer, WordTerm::set_phrase}) && !follows_title)) {
            return false;
        }
        bool has_school = false;
        bool has_title = false;
        for (std::size_t before = place - std::min<std::size_t>(place - now_.first, 8); before < place; ++before) {
            has_title = has_title || wording_.covers(before, WordTerm::title);
            has_school =
                (has_school || wording_.covers(before, WordTerm::school)) && !wording_.covers(before, WordTerm::title);
        }
        const bool is_in_name =
            (!cell_.is_lower(place) || (cell_.word(now_.first).folded == "the" && !now_.is_sentence)) &&
            place != now_.first && !has_title;
        return !is_in_name && (!has_school || wording_.covers(now_.first, WordTerm::title));
    }

    const WordedCell& cell_;
    const Wording& wording_;
    const Cutting& now_;
};

}  // namespace

Cue cue_at(const WordedCell& cell, const Cutting& cutting, std::size_t place) {
    return CueFinder(cell, cutting).cue_at(place);
}

Hint hint_within(const Wording& wording) {
    const auto* label = std::ranges::find_if(label_hints, [&](const auto& each) { return wording.has(each.first); });
    return label == label_hints.end() || wording.has(LabelTerm::other) ? Hint::other : label->second;
}

}  // namespace rolecall::builtin
