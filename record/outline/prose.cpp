#include "record/outline/prose.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace rolecall {
namespace {

/// Words that names and dates hold in lower case too.
Terms at_home_in_names() {
    Terms terms{WordTerm::joining, WordTerm::title,         WordTerm::rank,         WordTerm::legal_form,
                WordTerm::town,    WordTerm::name_particle, WordTerm::career_break, WordTerm::self_employed};
    terms.add({DateTerm::month, DateTerm::season, DateTerm::open_end, DateTerm::since, DateTerm::from, DateTerm::until,
               DateTerm::duration});
    terms.add({CueTerm::at, CueTerm::via, CueTerm::client, CueTerm::formerly});
    return terms.with(type_terms);
}

/// Where every word has a capital, only the small words and the full stop are left to go by.
bool is_prose_in_capitals(std::string_view text, const Wording& wording) {
    int signs = text.ends_with('.') && wording.words().back().folded.size() > 3 ? 2 : 0;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const Word& word = wording.words()[place];
        const bool is_small = wording.covers(place, {WordTerm::joining, WordTerm::sentence}) && word.folded.size() > 1;
        signs +=
            is_small && !starts_lower_case(text.substr(word.begin)) && !wording.covers(place, WordTerm::region_code)
                ? 1
                : 0;
    }
    const auto& first = wording.words().front().folded;
    signs += wording.starts_with(WordTerm::verb) || first.ends_with("ing") || first.ends_with("ed") ? 1 : 0;
    return signs >= (wording.has({WordTerm::title, WordTerm::legal_form}) ? 5 : 3);
}

}  // namespace

bool is_bullet(std::string_view line) {
    return line.starts_with(bullet_mark);
}

bool starts_lower_case(std::string_view text) {
    std::size_t at = 0;
    return !text.empty() && u_islower(next_code_point(text, at)) != 0;
}

bool starts_with_digit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

bool has_digit(std::string_view text) {
    return text.find_first_of(decimal_digits) != std::string_view::npos;
}

bool is_number(std::string_view text) {
    return text.find_first_not_of(decimal_digits) == std::string_view::npos;
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(signs, [&](auto sign) { return text.find(sign) != std::string_view::npos; });
}

bool is_upper_case(std::string_view text) {
    bool has_capital = false;
    for (std::size_t at = 0; at < text.size();) {
        const UChar32 c = next_code_point(text, at);
        if (u_islower(c) != 0) {
            return false;
        }
        has_capital = has_capital || u_isupper(c) != 0;
    }
    return has_capital;
}

bool reads_as_prose(std::string_view text, const Wording& wording) {
    static const Terms in_names = at_home_in_names();
    const auto& words = wording.words();
    double lower = 0;
    double capitalised = 0;
    for (std::size_t place = 0; place < words.size(); ++place) {
        const auto word = text.substr(words[place].begin, words[place].end - words[place].begin);
        const bool starts_word = place == 0 || text[words[place].begin - 1] == ' ';
        if (!starts_lower_case(word)) {
            capitalised += starts_with_digit(word) ? 0 : 1;
        } else if (starts_word && !wording.covers(place, in_names)) {
            // "Responsable du contrôle de gestion" and "Retail sales assistant" are names all the same.
            lower += wording.covers(place, {WordTerm::field, WordTerm::organisation, WordTerm::unit}) ? 0.4 : 1;
            lower += wording.covers(place, WordTerm::sentence) ? 0.5 : 0;
        }
    }
    if (lower == 0 && words.size() >= 6 && is_prose_in_capitals(text, wording)) {
        return true;
    }
    const bool is_past_tense =
        !words.empty() && words[0].folded.size() > 5 && words[0].folded.ends_with("ed") && !wording.is_known(0);
    const bool opens_with_verb =
        (wording.starts_with(WordTerm::verb) || is_past_tense) && !wording.covers(1, WordTerm::title);
    if (opens_with_verb && (lower >= 0.8 || words.size() >= 9)) {
        return true;
    }
    return lower >= 5 || (lower >= 2.5 && 2 * lower >= capitalised);
}

bool is_membership(const Wording& wording) {
    constexpr std::size_t most_words = 40;
    if (wording.size() > most_words) {
        return false;
    }
    bool has_membership = false;
    for (std::size_t end = 1; end <= wording.size(); ++end) {
        const bool is_member = wording.length_before(end, WordTerm::no_post) > 0;
        if (wording.length_before(end, WordTerm::title) > (is_member ? 1U : 0U)) {
            return false;
        }
        has_membership = has_membership || is_member;
    }
    return has_membership && !wording.has({TypeTerm::volunteer, WordTerm::unit});
}

bool states_job(const Wording& wording) {
    constexpr std::size_t opening_words = 8;
    const bool has_title = wording.has(WordTerm::title);
    for (std::size_t place = 0; place < std::min(wording.size(), opening_words); ++place) {
        const auto length = wording.length_at(place, CueTerm::worked);
        if (length == 0) {
            if (wording.covers(place, WordTerm::verb)) {
                return false;
            }
        } else if (wording.covers(place, CueTerm::served) &&
                   !wording.has({CueTerm::at, WordTerm::legal_form, WordTerm::organisation, WordTerm::employer})) {
            return false;
        } else if (wording.covers(place + length, {CueTerm::as, CueTerm::at}) || wording.covers(place, CueTerm::as)) {
            return has_title || wording.has({WordTerm::legal_form, WordTerm::organisation, WordTerm::employer}) ||
                   wording.has(CueTerm::with);
        } else if ((has_title && wording.has(CueTerm::as)) ||
                   (wording.covers(place + length, CueTerm::with) && wording.has(WordTerm::legal_form))) {
            return true;
        }
    }
    return false;
}

}  // namespace rolecall
