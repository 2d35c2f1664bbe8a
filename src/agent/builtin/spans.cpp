#include "agent/builtin/spans.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "agent/builtin/seams.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::array<std::pair<LabelTerm, Hint>, 9> labels{{{LabelTerm::title, Hint::title},
                                                            {LabelTerm::client, Hint::client},
                                                            {LabelTerm::agency, Hint::agency},
                                                            {LabelTerm::employer, Hint::employer},
                                                            {LabelTerm::place, Hint::place},
                                                            {LabelTerm::dates, Hint::dates},
                                                            {LabelTerm::project, Hint::project},
                                                            {LabelTerm::other, Hint::other},
                                                            {LabelTerm::relative, Hint::other}}};

bool holds_any(std::string_view text, std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(signs, [&](auto sign) { return text.find(sign) != std::string_view::npos; });
}

/// The joint that the signs between two words make, if they make one.
std::optional<Joint> joint_of(std::string_view gap) {
    if (gap.size() == 1 && gap != "," && gap != "|" && gap != "(" && gap != ";" && gap != ":") {
        return std::nullopt;
    }
    const std::initializer_list<std::pair<Joint, bool>> tests{
        {Joint::date, gap.find(date_mask) != std::string_view::npos},
        {Joint::bracket, holds_any(gap, {"(", "["})},
        {Joint::bar, holds_any(gap, {"|", "·", "•", "▪", "●", "◦", "∙", "⋅", "♦", "◆", "■", "│", "¦", " * ", "//", ";",
                                     "»", " > "})},
        {Joint::colon, holds_any(gap, {":"})},
        {Joint::dash, holds_any(gap, {" -", "- ", "--", "–", "—", "－", "―", " ~", "−", "__", "..", "…"})},
        {Joint::comma, holds_any(gap, {","})},
        {Joint::after_bracket, holds_any(gap, {")", "]"})},
        {Joint::slash, holds_any(gap, {" / "})},
        {Joint::cue, holds_any(gap, {" @"})}};
    const auto* found = std::ranges::find(tests, true, &std::pair<Joint, bool>::second);
    return found == tests.end() || gap.starts_with("://") ? std::nullopt : std::optional(found->first);
}

/// Words that introduce a span and are no part of it.
struct Cue {
    std::size_t length = 0;
    Hint hint = Hint::none;
    bool is_label = false;
};

class Cutter {
public:
    Cutter(const Cv& cv, const Cell& cell)
        : cv_(cv), cell_(cell), text_(cell.text), wording_(text_), is_sentence_(states_job(wording_) && is_dated()) {}

    std::vector<Span> cut() {
        for (std::size_t place = 0; place < wording_.size();) {
            const auto gap = gap_before(place);
            if (const auto joint =
                    place == 0
                        ? std::optional(gap.find(date_mask) == std::string_view::npos ? Joint::cell : Joint::date)
                        : joint_at(place)) {
                close(place);
                open(place, *joint, gap);
            }
            if (const Cue cue = cue_at(place); cue.length > 0) {
                take(cue, place);
                place += cue.length;
            } else {
                ++place;
            }
        }
        close(wording_.size());
        add_dates(gap_before(wording_.size()));
        add_bare_label();
        return std::move(spans_);
    }

private:
    bool is_dated() const { return text_.find(date_mask) != std::string_view::npos || wording_.has(CueTerm::as); }
    const Word& word(std::size_t place) const { return wording_.words()[place]; }
    bool is_lower(std::size_t place) const { return starts_lower_case(text_.substr(word(place).begin)); }

    std::string_view gap_before(std::size_t place) const {
        const std::size_t begin = place == 0 ? 0 : word(place - 1).end;
        return text_.substr(begin, (place == wording_.size() ? text_.size() : word(place).begin) - begin);
    }

    Look look_at(std::size_t begin, std::size_t end) const {
        const Stretch at = cell_.source_of(begin, end);
        return look_of(cv_.line(at.line), at.begin, at.end);
    }

    std::optional<Joint> joint_at(std::size_t place) const {
        const auto gap = gap_before(place);
        const bool is_suspended =
            gap == "- " && is_lower(place) && wording_.covers(place, WordTerm::joining);  // "Lohn- und"
        const bool is_in_number = gap == "," && starts_with_digit(word(place).folded) && word(place).folded.size() == 3;
        if (is_suspended || is_in_number) {
            return std::nullopt;
        }
        if (const auto joint = joint_of(gap)) {
            return joint;
        }
        if (!gap.ends_with(' ')) {
            return std::nullopt;
        }
        const bool ends_sentence =
            gap.starts_with(". ") && !is_lower(place) &&
            (word(place - 1).folded.size() > 4 ||
             (wording_.covers(place - 1, {WordTerm::region_code, WordTerm::town}) && gap_before(place - 1) == ", " &&
              !wording_.covers(place - 1, WordTerm::legal_form)));
        if (ends_sentence) {
            return Joint::stop;
        }
        const Look before = look_at(word(place - 1).begin, word(place - 1).begin + 1);
        const Look after = look_at(word(place).begin, word(place).begin + 1);
        if (before.bold != after.bold || before.italic != after.italic) {
            return Joint::look;
        }
        return std::nullopt;
    }

    Cue label_at(std::size_t place) const {
        Cue best;
        for (const auto& [term, hint] : labels) {
            if (const auto length = wording_.length_at(place, term); length > best.length) {
                best = {length, hint, true};
            }
        }
        std::size_t end = place + best.length;
        const bool is_numbered = best.length > 0 && end < wording_.size() && word(end).folded.size() <= 2 &&
                                 (starts_with_digit(word(end).folded) || word(end).folded == "s");
        end += is_numbered ? 1 : 0;
        if (best.length == 0 || (place != first_ && !has_label_)) {
            return {};
        }
        const auto gap = gap_before(end);
        const bool is_whole_cell = place == 0 && end == wording_.size();
        const bool has_dash =
            place == first_ && joint_of(gap) == Joint::dash && (place == 0 || best.hint == Hint::client);
        best.length = end - place;
        return gap.find(':') != std::string_view::npos || has_dash || is_whole_cell ? best : Cue{};
    }

    Cue cue_at(std::size_t place) const {
        if (const Cue label = label_at(place); label.length > 0 || hint_ == Hint::other) {
            return label;
        }
        const bool is_first = place == first_;
        if (place == 0 && wording_.size() > 1 && word(0).folded.size() <= 2 && starts_with_digit(word(0).folded) &&
            (gap_before(1) == ". " || gap_before(1) == ") ")) {
            return {1};  // The number of a list's item.
        }
        const auto fits = [&](CueTerm term) {
            const auto length = wording_.length_at(place, term);
            const bool stands_apart =
                (is_first || gap_before(place).ends_with(' ')) && place + length < wording_.size();
            return stands_apart && gap_before(place + length).find(date_mask) == std::string_view::npos ? length : 0;
        };
        const auto fits_plainly = [&](CueTerm term) {
            const auto length = fits(term);
            const bool is_aside =
                is_first && in_brackets_ && !wording_.covers(place + length, {WordTerm::field, WordTerm::title});
            return is_lower(place) || length > 1 || is_aside ? length : 0;
        };
        if (const auto length = fits_plainly(CueTerm::client)) {
            return {length, Hint::client};
        }
        if (const auto length = fits_plainly(CueTerm::via)) {
            return {length, Hint::agency};
        }
        if (const auto length = fits_plainly(CueTerm::formerly); length > 0 && is_first && place > 0) {
            return {length, Hint::former_name};
        }
        if (const auto length = fits(CueTerm::firm);
            length > 0 && is_first && (length == 1 || gap_before(place + 1) == "/")) {
            return {length, Hint::employer};
        }
        if (const auto length = fits(CueTerm::at); length > 0 && parts_title_from_employer(place)) {
            return {length, Hint::employer};
        }
        if (const auto length = fits(CueTerm::as); length > 0 && (is_sentence_ || is_lower(place) || length > 1) &&
                                                   (is_sentence_ || has_title_from(place + length))) {
            return {length, Hint::title};
        }
        if (const auto with = fits(CueTerm::with);
            with > 0 && is_first && joint_ == Joint::date && is_lower(place) && !is_lower(place + with)) {
            return {with, Hint::employer};
        }
        return is_sentence_ ? sentence_cue_at(place, fits(CueTerm::with)) : Cue{};
    }

    bool has_title_from(std::size_t place) const {
        for (std::size_t next = place;
             next < std::min(wording_.size(), place + 5) && (next == place || !joint_at(next)); ++next) {
            if (wording_.covers(next, WordTerm::title)) {
                return true;
            }
        }
        return false;
    }

    Cue sentence_cue_at(std::size_t place, std::size_t with) const {
        if (const auto length = wording_.length_at(place, CueTerm::worked);
            length > 0 && (place == first_ || is_lower(place))) {
            return {length, Hint::employer};
        }
        if (with > 0 && !starts_with_digit(word(place + with).folded) &&
            (!is_lower(place + with) || word(place + with).folded == "the")) {
            return {with, has_employer_ && hint_ == Hint::employer && place != first_ ? Hint::place : Hint::employer};
        }
        const bool is_filler = wording_.covers(place, {DateTerm::open_end, DateTerm::since, DateTerm::from}) ||
                               wording_.covers(place, WordTerm::sentence) ||
                               (place == first_ && wording_.covers(place, WordTerm::joining));
        const bool is_free =
            (is_lower(place) || place == 0) && (place == first_ || !wording_.covers(place, WordTerm::joining));
        return is_filler && is_free ? Cue{1, place == first_ ? hint_ : Hint::none} : Cue{};
    }

    /// Not the "at" of "University of Texas at Austin", "AT&T" or "Stay at home".
    bool parts_title_from_employer(std::size_t place) const {
        if (wording_.covers(place, {WordTerm::employer, WordTerm::career_break})) {
            return false;
        }
        bool has_school = false;
        bool has_title = false;
        for (std::size_t before = place - std::min<std::size_t>(place - first_, 8); before < place; ++before) {
            has_title = has_title || wording_.covers(before, WordTerm::title);
            has_school =
                (has_school || wording_.covers(before, WordTerm::school)) && !wording_.covers(before, WordTerm::title);
        }
        const bool is_in_name = !is_lower(place) && place != first_ && !has_title;
        return !is_in_name && (!has_school || wording_.covers(first_, WordTerm::title));
    }

    void take(const Cue& cue, std::size_t place) {
        if (place != first_) {
            close(place);
            joint_ = Joint::cue;
            lead_ = " ";
        }
        if (cue.is_label) {
            add_bare_label();
        }
        first_ = place + cue.length;
        hint_ = cue.hint;
        is_labelled_ = cue.is_label;
        has_label_ = has_label_ || cue.is_label;
        has_employer_ = has_employer_ || cue.hint == Hint::employer;
        awaits_value_ = true;
    }

    void open(std::size_t place, Joint joint, std::string_view gap) {
        add_dates(gap);
        for (const char sign : gap) {
            in_brackets_ = (in_brackets_ || sign == '(' || sign == '[') && sign != ')' && sign != ']';
        }
        if (!awaits_value_) {
            const bool runs_on =
                is_labelled_ && (hint_ == Hint::other || (hint_ == Hint::place && joint == Joint::comma));
            hint_ = runs_on ? hint_ : Hint::none;
            hint_ = joint == Joint::cue || trim(gap) == "@" ? Hint::employer : hint_;
            is_labelled_ = runs_on;
            joint_ = joint;
            lead_ = gap;
        }
        first_ = place;
    }

    Span span_of(std::size_t begin, std::size_t end) const {
        return {.at = cell_.source_of(begin, end),
                .last_line = cell_.source_of(end - 1, end).line,
                .lead = std::string(lead_),
                .look = look_at(begin, end),
                .joint = joint_,
                .in_brackets = in_brackets_,
                .in_bullet = cell_.is_bullet,
                .cell = cell_.index};
    }

    void close(std::size_t place) {
        if (first_ >= place) {
            return;
        }
        std::size_t begin = word(first_).begin;
        begin -=
            begin > 0 && (text_[begin - 1] == '.' || text_[begin - 1] == '=') && (begin == 1 || text_[begin - 2] == ' ')
                ? 1
                : 0;
        const bool is_short = word(place - 1).folded.size() <= 3 || wording_.covers(place - 1, WordTerm::legal_form);
        const auto end =
            std::min(text_.find_first_not_of(is_short ? "+#!." : "+#!", word(place - 1).end), text_.size());
        Span span = span_of(begin, end);
        span.text = text_.substr(begin, end - begin);
        span.wording = Wording(span.text);
        span.hint = hint_;
        span.is_labelled = is_labelled_;
        for (auto& part : parted_at_seams(std::move(span))) {
            spans_.push_back(std::move(part));
        }
        first_ = place;
        awaits_value_ = false;
    }

    void add_dates(std::string_view gap) {
        const auto offset = static_cast<std::size_t>(gap.data() - text_.data());
        for (auto at = gap.find(date_mask); at != std::string_view::npos;) {
            Span span = span_of(offset + at, offset + at + 1);
            const auto& dates = cv_.entry_dates[static_cast<std::size_t>(span.at.line - 1)];
            const auto date =
                std::ranges::find_if(dates, [&](const auto& each) { return each.at.end > span.at.begin; });
            span.range = date->range;
            span.at = date->at;
            span.joint = spans_.empty() ? Joint::cell : Joint::date;
            spans_.push_back(std::move(span));
            awaits_value_ = awaits_value_ && is_labelled_ && hint_ != Hint::dates && hint_ != Hint::other;
            is_labelled_ = awaits_value_;
            at = gap.find(date_mask, at + date->at.end - date->at.begin);
        }
    }

    void add_bare_label() {
        if (awaits_value_ && is_labelled_) {
            Span span = span_of(word(first_ - 1).begin, word(first_ - 1).end);
            span.hint = hint_;
            span.is_labelled = true;
            spans_.push_back(std::move(span));
        }
    }

    const Cv& cv_;
    const Cell& cell_;
    std::string_view text_;
    Wording wording_;
    bool is_sentence_;
    std::vector<Span> spans_;
    bool has_label_ = false;
    bool has_employer_ = false;
    // The span under way.
    std::size_t first_ = 0;
    std::string_view lead_;
    Joint joint_ = Joint::cell;
    Hint hint_ = Hint::none;
    bool is_labelled_ = false;
    bool in_brackets_ = false;
    bool awaits_value_ = false;
};

}  // namespace

std::vector<Span> cut(const Cv& cv, const Cell& cell) {
    return Cutter(cv, cell).cut();
}

Hint hint_within(const Wording& wording) {
    const auto* label = std::ranges::find_if(labels, [&](const auto& each) { return wording.has(each.first); });
    return label == labels.end() || wording.has(LabelTerm::other) ? Hint::other : label->second;
}

void append(Span& span, const Span& next) {
    span.text += next.lead.empty() ? " " : next.lead;
    span.text += next.text;
    if (next.joint == Joint::after_bracket || next.lead.find(')') != std::string::npos) {
        // The lead has closed the bracket that an earlier part opened.
        if (const auto twice = span.text.rfind("))"); twice != std::string::npos) {
            span.text.erase(twice, 1);
        }
    }
    if (next.joint == Joint::bracket) {
        span.text += next.lead.find('[') == std::string::npos ? ')' : ']';
    }
    span.wording = Wording(span.text);
    span.at.end = next.at.line == span.at.line ? next.at.end : span.at.end;
    span.last_line = next.last_line;
}

}  // namespace rolecall::builtin
