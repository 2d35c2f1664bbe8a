#include "documents/layout/cues.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "lexicon/layout_terms.hpp"
#include "lexicon/table.hpp"

namespace rolecall::layout {
namespace {

constexpr int present_year = 9999;

bool is_in(const Terms& terms, std::string_view phrase) {
    return meaning_of(phrase).terms.has(terms);
}

std::string bare_letter(char32_t code) {
    const auto lower = static_cast<char32_t>(u_tolower(static_cast<UChar32>(code)));
    if (lower < 0x80) {
        return {static_cast<char>(lower)};
    }
    const std::string letter = utf8({&lower, 1});
    const auto folded = lexicon::folded_letter(letter);
    return folded.empty() ? letter : std::string(folded);
}

/// As words_without_accents, with each character of `marks` as the word "-".
std::vector<std::string> tokens_of(std::string_view text, std::u32string_view marks) {
    enum class Kind { other, letter, digit };
    std::vector<std::string> tokens;
    Kind last = Kind::other;
    for (const char32_t code : code_points(text)) {
        Kind kind = u_isalpha(static_cast<UChar32>(code)) != 0 ? Kind::letter : Kind::other;
        kind = code >= U'0' && code <= U'9' ? Kind::digit : kind;
        if (kind != Kind::other) {
            if (kind != last) {
                tokens.emplace_back();
            }
            tokens.back() += bare_letter(code);
        } else if (marks.find(code) != std::u32string_view::npos) {
            tokens.emplace_back("-");
        }
        last = kind;
    }
    return tokens;
}

/// With the words of each longest phrase of these lists as one.
std::vector<std::string> with_phrases_joined(const std::vector<std::string>& words, const Terms& terms) {
    std::vector<std::string> joined;
    for (std::size_t first = 0, end = 0; first < words.size(); first = end) {
        end = first + 1;
        std::string phrase = joined.emplace_back(words[first]);
        for (std::size_t next = end; next < words.size() && meaning_of(phrase).goes_on; ++next) {
            if (is_in(terms, phrase.append(" ").append(words[next]))) {
                joined.back() = phrase;
                end = next + 1;
            }
        }
    }
    return joined;
}

bool is_number(std::string_view token) {
    return std::isdigit(static_cast<unsigned char>(token.front())) != 0;
}

bool is_range_mark(std::string_view token) {
    return token == "-" || is_in(DateTerm::until, token.substr(0, token.find(' '))) || is_in(DateTerm::until, token);
}

bool is_part_of_year(std::string_view token) {
    return is_in({DateTerm::month, DateTerm::season, LayoutTerm::month}, token);
}

/// The year that the token at `at` gives, or 0. Two digits are one when a month comes before them and none after.
int year_at(const std::vector<std::string>& tokens, std::size_t at) {
    const auto& token = tokens[at];
    if (!is_number(token)) {
        return is_in(DateTerm::open_end, token) && !is_in(DateTerm::until, token) ? present_year : 0;
    }
    if (token.size() == 4) {
        return token.starts_with("19") || token.starts_with("20") ? std::stoi(token) : 0;
    }
    const auto is_month = [](const std::string& word) {
        return is_part_of_year(word) || (is_number(word) && word.size() <= 2);
    };
    const bool ends_date = at + 1 == tokens.size() || is_range_mark(tokens[at + 1]);
    if (token.size() == 2 && at > 0 && is_month(tokens[at - 1]) && ends_date) {
        return std::stoi(token) + (token < "50" ? 2000 : 1900);
    }
    return 0;
}

const Terms history_headings{HeadingTerm::work, HeadingTerm::education};
const Terms section_headings =
    history_headings.with({HeadingTerm::volunteering, HeadingTerm::skills, HeadingTerm::projects, HeadingTerm::contact,
                           HeadingTerm::summary, HeadingTerm::references, HeadingTerm::other});

/// Whether it names a section of these kinds, and says nothing else.
bool is_heading_of(std::string_view text, const Terms& kinds) {
    if (text.size() > 60 || text.find_first_of(",\t") != std::string_view::npos || text.starts_with("•") ||
        (text.ends_with('.') && !is_in_capitals(text))) {
        return false;
    }
    const Terms fitting = section_headings.with({HeadingTerm::filler, WordTerm::joining});
    const auto phrases = with_phrases_joined(words_without_accents(text), fitting);
    // "School" and "Software" head a table's column, or label its row, more often than a section.
    const auto names = [&](const std::string& phrase) {
        return is_in(kinds, phrase) && !is_in(LayoutTerm::no_heading, phrase);
    };
    return std::ranges::any_of(phrases, names) &&
           std::ranges::all_of(phrases, [&](const std::string& phrase) { return is_in(fitting, phrase); });
}

}  // namespace

std::vector<std::string> words_without_accents(std::string_view text) {
    return tokens_of(text, U"");
}

DateShape date_shape(std::string_view text) {
    constexpr std::size_t longest_dated_line = 200;
    static const Terms fillers{DateTerm::since,   DateTerm::from,     DateTerm::filler,
                               DateTerm::ordinal, DateTerm::duration, LayoutTerm::date_filler};
    const auto tokens = with_phrases_joined(tokens_of(text.substr(0, longest_dated_line), U"-–—−→~"),
                                            fillers.with({DateTerm::open_end, DateTerm::until, DateTerm::season}));
    // "+33 9 08 02 18 28" and "06 39 98 72 10" end as a short date does.
    if ((text.starts_with('+') || tokens.size() == 5) &&
        std::ranges::all_of(tokens, [](const std::string& token) { return is_number(token) && token.size() <= 3; })) {
        return {};
    }
    DateShape shape{.alone = !tokens.empty()};
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto& token = tokens[at];
        if (const int year = year_at(tokens, at); year != 0) {
            shape.first_year = ++shape.points == 1 ? year : shape.first_year;
            shape.last_year = year;
            shape.has_range_mark = shape.has_range_mark || is_range_mark(token);  // "to date"
            shape.ends_open = false;
        } else if (is_range_mark(token) || is_part_of_year(token)) {
            shape.ends_open = true;
            shape.has_range_mark = shape.has_range_mark || is_range_mark(token);
        } else if (is_number(token) && token.size() <= 2) {
            // "2017-19" is whole.
            const bool ends_a_range = at >= 2 && tokens[at - 1] == "-" && tokens[at - 2].size() == 4;
            shape.ends_open = shape.ends_open && !ends_a_range;
        } else if (!is_in(fillers, token)) {
            shape.alone = false;
            shape.ends_open = false;
        }
    }
    shape.starts_open = !tokens.empty() && is_range_mark(tokens.front());
    shape.starts_year_first = tokens.size() >= 3 && tokens[0].size() == 4 && is_number(tokens[0]) && tokens[1] == "-" &&
                              tokens[2].size() == 2 && is_number(tokens[2]) && tokens[2] <= "12";
    return shape;
}

Sequel date_sequel(std::string_view above, std::string_view below) {
    const auto first = date_shape(above);
    const auto second = date_shape(below);
    const bool is_short_year = second.alone && below.size() <= 5 && (below.starts_with('\'') || below.starts_with("’"));
    const bool ends_year_first = first.starts_year_first && second.starts_year_first && second.points == 1;
    if (first.alone && first.ends_open && first.points == 1 && !second.ends_open &&
        (is_short_year || (ends_year_first && first.last_year <= second.first_year))) {
        return Sequel::surely;
    }
    const bool is_part = second.points > 0 || second.ends_open;
    const bool in_order = first.points == 0 || second.points == 0 || first.last_year <= second.first_year;
    if (!second.alone || !is_part || !in_order || first.points + second.points > 2 || below.starts_with("•") ||
        above.ends_with(':')) {
        return Sequel::no;
    }
    if (first.alone && first.points == 0) {
        return first.ends_open || words_without_accents(above).size() == 1 ? Sequel::surely : Sequel::no;
    }
    // "2019 –" over "2020 –" are two roles that still run.
    const bool both_open = first.has_range_mark && second.has_range_mark && !second.starts_open;
    if (first.points != 1 || both_open) {
        return Sequel::no;
    }
    if (first.ends_open || second.starts_open || (first.alone && second.first_year == present_year)) {
        return Sequel::surely;
    }
    return first.alone && !first.has_range_mark && !second.has_range_mark && second.points == 1 ? Sequel::perhaps
                                                                                                : Sequel::no;
}

bool is_section_heading(std::string_view text) {
    return is_heading_of(text, section_headings);
}

bool is_history_heading(std::string_view text) {
    return is_heading_of(text, history_headings);
}

bool is_address(std::string_view text) {
    const auto dot = text.find('.');
    const bool has_domain =
        dot != std::string_view::npos && dot > 1 && dot + 2 < text.size() && starts_in_lower_case(text);
    return text.find(' ') == std::string_view::npos && (has_domain || text.find('@') != std::string_view::npos);
}

std::string_view last_word_of(std::string_view text) {
    return text.substr(text.rfind(' ') + 1);
}

bool is_half_a_name(std::string_view text) {
    const auto last_word = last_word_of(text);
    const auto before = last_word_of(trim(text.substr(0, text.size() - last_word.size())));
    return is_in(LayoutTerm::connective, last_word) && !before.empty() && !starts_in_lower_case(before);
}

bool reads_on(std::string_view above, std::string_view below) {
    const auto last_word = last_word_of(above);
    if (last_word.ends_with(":-")) {
        return false;
    }
    const auto first_word = below.substr(0, below.find(' '));
    const auto is_open = [&](std::string_view opening, std::string_view closing) {
        const auto at = above.rfind(opening);
        return at != std::string_view::npos && above.find(closing, at) == std::string_view::npos;
    };
    // German closes a quotation with the mark that opens an English one, but never after a space.
    const bool in_brackets = is_open("(", ")") || is_open(" “", "”");
    const auto words = words_without_accents(last_word);
    // "Toronto, ON" ends with a province.
    const bool is_region = is_in_capitals(last_word) && above.ends_with(", " + std::string(last_word));
    const bool is_connective = words.size() == 1 && last_word.size() > 1 && !is_region && !last_word.ends_with(':') &&
                               is_in(LayoutTerm::connective, words.front());
    const bool ends_in_email = last_word.find('@') != std::string_view::npos && last_word != above;
    const auto rest = below.size() < 10 ? words_without_accents(below) : std::vector<std::string>{};
    const bool is_legal_form = rest.size() == 1 && is_in(WordTerm::legal_form, rest.front());
    return in_brackets || is_connective || is_legal_form || first_word == "&" ||
           (starts_in_lower_case(below) && !is_address(first_word) && first_word.find('_') == std::string_view::npos &&
            !ends_in_email) ||
           std::ranges::any_of(std::initializer_list<std::string_view>{",", "&", "-", "–", "—", "/", "|", soft_hyphen},
                               [&](auto mark) { return above.ends_with(mark); });
}

}  // namespace rolecall::layout
