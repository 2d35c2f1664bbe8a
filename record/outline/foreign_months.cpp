// ICU knows every language's months, but many are English words ("out", "set", "Mart"). So they count only in a
// CV with a range that needs them, and only those of the one language that explains it best.
#include <unicode/dtfmtsym.h>

#include <algorithm>
#include <map>
#include <span>

#include "lexicon/layout_terms.hpp"
#include "record/outline/date_tokens.hpp"

namespace rolecall::dates {
namespace {

using Months = std::map<std::string, int>;

Months months_in(const char* language) {
    using Symbols = icu::DateFormatSymbols;
    UErrorCode status = U_ZERO_ERROR;
    const Symbols symbols(icu::Locale(language), status);
    Months months;
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
            std::int32_t count = 0;
            const auto* names = symbols.getMonths(count, context, width);
            int month = 0;
            for (const auto& each : std::span(names, static_cast<std::size_t>(count))) {
                std::string name;
                months[folded_words(each.toUTF8String(name))] = ++month;
            }
        }
    }
    return months;
}

const std::vector<Months>& foreign_months() {
    static const auto all = [] {
        std::vector<Months> languages;
        for (const char* language : {"it", "pt", "nl", "pl", "sv", "da", "nb", "fi", "cs", "sk",
                                     "hu", "ro", "hr", "sl", "tr", "el", "ru", "uk", "bg", "id"}) {
            languages.push_back(months_in(language));
        }
        return languages;
    }();
    return all;
}

bool stands_before_year(Tokens tokens, std::size_t at) {
    std::size_t next = at + 1;
    while (next < tokens.size() && next < at + 3 &&
           (tokens[next].sign == '.' || tokens[next].terms.has(DateTerm::filler))) {
        ++next;
    }
    return tokens[at].is_word() && next < tokens.size() && tokens[next].digits == 4;
}

/// "Lipiec 2017 - Czerwiec 2019", "maggio 2020 - oggi": a word and a year on one side of a dash.
bool is_in_range(Tokens tokens, std::size_t at) {
    const bool ends_range = at >= 2 && tokens[at - 1].sign == '-' && tokens[at - 2].digits == 4;
    return ends_range || (at + 2 < tokens.size() && tokens[at + 2].sign == '-');
}

/// One range is enough where the month is written out and the other end is a word too: "marzec 2018 - obecnie".
bool is_surely_month(Tokens tokens, std::size_t at) {
    return tokens[at].folded.size() > 5 && at + 3 < tokens.size() && tokens[at + 2].sign == '-' &&
           tokens[at + 3].is_word();
}

void mark_month(Token& token, const Months& months) {
    if (const auto month = months.find(token.folded); month != months.end() && token.value == 0) {
        token.terms = DateTerm::month;
        token.value = month->second;
    }
}

}  // namespace

void mark_foreign_months(std::vector<std::vector<Token>>& lines) {
    std::vector<Token*> before_years;
    std::vector<Token*> surely_months;
    int unknown_in_ranges = 0;
    for (auto& tokens : lines) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (!stands_before_year(tokens, at)) {
                continue;
            }
            before_years.push_back(&tokens[at]);
            const bool is_unknown = tokens[at].terms.empty() || tokens[at].terms.has(LayoutTerm::month);
            unknown_in_ranges += is_unknown && is_in_range(tokens, at) ? 1 : 0;
            if (is_surely_month(tokens, at)) {
                surely_months.push_back(&tokens[at]);
            }
        }
    }
    if (unknown_in_ranges == 0) {
        return;
    }
    const auto explained = [&](const Months& months) {
        return std::ranges::count_if(before_years, [&](const Token* token) { return months.contains(token->folded); });
    };
    const Months& best = *std::ranges::max_element(foreign_months(), {}, explained);
    const auto in_vocabulary = std::ranges::count_if(before_years, [](const Token* token) { return token->value > 0; });
    const bool is_habit = explained(best) >= 2 && explained(best) > in_vocabulary;
    if (is_habit) {
        std::ranges::for_each(before_years, [&](Token* token) { mark_month(*token, best); });
    }
    for (Token* token : surely_months) {
        std::ranges::for_each(foreign_months(), [&](const Months& months) { mark_month(*token, months); });
    }
}

}  // namespace rolecall::dates
