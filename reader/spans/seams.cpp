#include "reader/spans/seams.hpp"

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// Longer spans are sentences.
constexpr std::size_t most_seam_words = 16;

std::string_view text_from(const Span& span, std::size_t place) {
    return std::string_view(span.text).substr(span.wording.words()[place].begin);
}

bool follows_space(const Span& span, std::size_t place) {
    return span.text[span.wording.words()[place].begin - 1] == ' ';
}

bool is_joined_on(const Span& span, std::size_t place) {
    const auto gap = span.wording.gap_before(span.text, place);
    return gap.find_first_of("&/+") != std::string_view::npos || span.wording.covers(place, WordTerm::joining) ||
           span.wording.covers(place - 1, WordTerm::joining);
}

bool surely_names_organisation(const Wording& wording) {
    return wording.is(WordTerm::employer) ||
           (wording.size() > 1 && wording.ends_with(WordTerm::legal_form) &&
            !wording.ends_with(WordTerm::region_code) && !wording.has(WordTerm::title));
}

bool is_town_with_code(const Span& span, std::size_t place) {
    const auto length = span.wording.length_at(place, WordTerm::town);
    return length > 0 && place + length + 1 == span.wording.size() && span.wording.ends_with(WordTerm::region_code) &&
           is_upper_case(text_from(span, place + length));
}

/// "chez Chabrol Frères à Riom". The English "a" is no such word.
bool opens_town(const Span& span, std::size_t place) {
    const Wording& wording = span.wording;
    if (span.hint != Hint::employer || place < 2 || wording.length_at(place, CueTerm::in_town) != 1 ||
        span.word(place) == "a" || !starts_lower_case(span.word(place)) || place + 1 == wording.size() ||
        wording.covers(place - 1, WordTerm::school)) {
        return false;
    }
    const auto rest = text_from(span, place + 1);
    return !starts_lower_case(rest) && rest.find(' ') == std::string_view::npos && !wording.is_known(place + 1);
}

/// The word after a hyphen that parts two names, each of which is more than a prefix; 0 if there is none.
std::size_t hyphen_in(const Span& span) {
    const Wording& wording = span.wording;
    const Terms of_titles{WordTerm::rank, WordTerm::field, WordTerm::joining, TypeTerm::part_time, TypeTerm::full_time};
    for (std::size_t place = 1; place < wording.size(); ++place) {
        const bool ends_name =
            wording.length_before(place, {WordTerm::title, WordTerm::employer, WordTerm::organisation}) > 0;
        if (span.text[wording.words()[place].begin - 1] == '-' && (ends_name || place > 2) &&
            !starts_lower_case(text_from(span, place)) && !wording.covers(place - 1, of_titles) &&
            !Wording(text_from(span, place)).consists_of(of_titles)) {
            return place;
        }
    }
    return 0;
}

/// "Acme based in Leeds", "Acme near Leeds".
bool leads_to_place(const Span& span, std::size_t place, std::size_t length) {
    return starts_lower_case(span.word(place)) && (length > 1 || span.word(place).size() > 2) &&
           Wording(text_from(span, place + length)).consists_of({WordTerm::town, WordTerm::region});
}

/// The small words to skip, where they lead from a title to an employer or from an employer to its town.
std::optional<std::size_t> cue_seam_at(const Span& span, std::size_t place) {
    const Wording& wording = span.wording;
    const auto with = wording.length_at(place, CueTerm::with);
    if (with > 0 && place + with < wording.size() &&
        Wording(span.text.substr(0, wording.words()[place].begin)).has(WordTerm::title)) {
        const Wording rest(text_from(span, place + with));
        const bool is_named = rest.has(WordTerm::school) ||
                              (rest.size() > 1 && !rest.has(WordTerm::field) && rest.has(WordTerm::organisation));
        if (surely_names_organisation(rest) || (is_named && !starts_lower_case(text_from(span, place + with)))) {
            return with;
        }
    }
    if (with > 0 && wording.words()[place].folded == "in" && place + with < wording.size() &&
        !wording.covers(place - 1, WordTerm::school) &&
        Wording(text_from(span, place + with)).consists_of({WordTerm::town, WordTerm::region})) {
        return with;
    }
    if (const auto length = wording.length_at(place, CueTerm::in_town);
        length > 0 && place + length < wording.size() && leads_to_place(span, place, length)) {
        return length;
    }
    if (opens_town(span, place)) {
        return 1;
    }
    return std::nullopt;
}

bool is_sure_seam(const Span& span, std::size_t place) {
    const Wording& wording = span.wording;
    const bool names_person =
        wording.length_before(place, WordTerm::title) > 0 && wording.words()[place].folded == "to" &&
        (wording.covers(place + 1, WordTerm::name_affix) || wording.covers(place + 2, WordTerm::name_affix));
    const bool is_known_before_title = wording.length_at(0, WordTerm::employer) == place && place > 0 &&
                                       span.text[wording.words()[place].begin - 1] == '-' &&
                                       wording.size() > place + 1 && wording.ends_with(WordTerm::title) &&
                                       wording.words()[0].folded.size() > 6;
    // "Acme AG, Duisburg Vorarbeiter": the employer's town, and a title that has run on to it.
    const bool follows_town = span.joint == Joint::comma && wording.length_at(0, WordTerm::town) == place &&
                              follows_space(span, place) && wording.covers(place, WordTerm::title) &&
                              !wording.covers(0, {WordTerm::field, WordTerm::organisation, WordTerm::employer});
    return follows_town || is_known_before_title || (names_person && wording.size() > place + 3);
}

/// The words to skip if there is a seam before this word.
std::optional<std::size_t> seam_at(const Span& span, std::size_t place) {
    const Wording& wording = span.wording;
    // Not the "Co" of "Co-op" or "Co-Founder".
    const bool is_prefix = wording.gap_before(span.text, place) == "-" && span.word(place - 1).size() <= 2;
    const bool after_form = place > 1 && wording.length_before(place, WordTerm::legal_form) > 0 && !is_prefix;
    const bool after_title = wording.length_before(place, WordTerm::title) > 0;
    if (const auto skipped = cue_seam_at(span, place)) {
        return skipped;
    }
    if (is_sure_seam(span, place)) {
        return 0;
    }
    if (is_joined_on(span, place) || wording.covers(place, WordTerm::legal_form)) {
        return std::nullopt;
    }
    if (follows_space(span, place) && is_town_with_code(span, place) && !wording.covers(place - 1, WordTerm::town)) {
        return 0;
    }
    if (!after_form && !after_title) {
        return std::nullopt;
    }
    const Wording rest(text_from(span, place));
    // A country alone is a part of the name: "Acme Corporation India".
    const bool is_place = rest.consists_of({WordTerm::town, WordTerm::region}) && rest.has(WordTerm::town);
    if (after_form ? is_place || rest.consists_of(type_terms) || (rest.size() > 1 && rest.ends_with(WordTerm::unit)) ||
                         (rest.has(WordTerm::title) && !after_title)
                   : surely_names_organisation(rest) && !rest.starts_with(WordTerm::field) && rest.size() > 1) {
        return 0;
    }
    return std::nullopt;
}

}  // namespace

std::pair<Span, Span> parted_at(const Span& span, std::size_t place, std::size_t skipped) {
    const auto& words = span.wording.words();
    const std::size_t begin = words[place + skipped].begin;
    const std::size_t end = words[place - 1].end + (span.text[words[place - 1].end] == '.' ? 1 : 0);
    Span left = span;
    left.text.resize(end);
    left.at.end = std::min(span.at.end, span.at.begin + end);
    Span right = span;
    right.text.erase(0, begin);
    right.at.begin = std::min(span.at.end, span.at.begin + begin);
    right.lead = span.text.substr(end, begin - end);
    right.joint = skipped > 0 ? Joint::cue : Joint::space;
    right.hint = skipped > 0 && !Wording(right.text).consists_of({WordTerm::town, WordTerm::region}) ? Hint::employer
                                                                                                     : Hint::none;
    right.is_labelled = false;
    for (Span* part : {&left, &right}) {
        part->wording = Wording(part->text);
        part->look.capitals = is_upper_case(part->text);
    }
    return {left, right};
}

std::vector<Span> parted_at_seams(Span span) {
    std::vector<Span> parts;
    for (std::size_t place = 1; place < span.wording.size() && span.wording.size() <= most_seam_words; ++place) {
        if (const auto skipped = seam_at(span, place)) {
            auto [left, right] = parted_at(span, place, *skipped);
            right.hint = opens_town(span, place) ? Hint::place : right.hint;
            parts.push_back(std::move(left));
            span = std::move(right);
            place = 0;
        }
    }
    parts.push_back(std::move(span));
    return parts;
}

std::optional<std::pair<Span, Span>> title_and_employer_in(const Span& span) {
    const Wording& wording = span.wording;
    const Terms of_titles{WordTerm::title, WordTerm::rank, WordTerm::field, WordTerm::grade};
    std::size_t end = wording.size();
    while (end > 0 && !wording.covers(end - 1, WordTerm::title)) {
        --end;
    }
    if (end == 0 || wording.size() > most_seam_words) {
        return std::nullopt;
    }
    for (std::size_t place = end; place + 1 < wording.size(); ++place) {
        const auto with = wording.length_at(place, CueTerm::with);
        if (with > 0 && place + with < wording.size() && !starts_lower_case(text_from(span, place + with)) &&
            !Wording(text_from(span, place + with)).consists_of(of_titles)) {
            return parted_at(span, place, with);
        }
    }
    if (const auto place = hyphen_in(span); place > 0) {
        auto [left, right] = parted_at(span, place);
        if (left.wording.has(WordTerm::title) != right.wording.has(WordTerm::title)) {
            return place < end ? std::pair(right, left) : std::pair(left, right);
        }
    }
    std::size_t after = end;
    while (wording.covers(after, WordTerm::grade)) {
        ++after;
    }
    if (after < wording.size()) {
        const bool is_apart = !is_joined_on(span, after) && !starts_lower_case(text_from(span, after)) &&
                              !Wording(text_from(span, after)).consists_of(of_titles);
        return is_apart ? std::optional(parted_at(span, after)) : std::nullopt;
    }
    std::size_t begin = end;
    while (begin > 0 && wording.covers(begin - 1, of_titles) &&
           (begin == end || wording.length_before(begin, {WordTerm::organisation, WordTerm::employer}) == 0)) {
        --begin;
    }
    if (begin == 0 || wording.consists_of(of_titles) || (begin == 1 && !wording.starts_with(WordTerm::employer)) ||
        wording.length_before(begin, {WordTerm::organisation, WordTerm::employer}) == 0) {
        return std::nullopt;
    }
    auto [employer, title] = parted_at(span, begin);
    return std::pair(title, employer);
}

}  // namespace rolecall::builtin
