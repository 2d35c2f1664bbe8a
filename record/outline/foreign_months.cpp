// ICU knows every language's months, but many are English words ("out", "set", "Mart"). So they count only in a
// CV with a range that needs them, and only those of the one language that explains it best.
#include <unicode/locid.h>
#include <unicode/resbund.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <set>
#include <span>

#include "base/unicode.hpp"
#include "record/outline/date_tokens.hpp"

namespace rolecall::dates {
namespace {

using Months = std::map<std::string, int>;

UScriptCode script_of(UChar32 letter) {
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(letter, &status);
}

/// Straight from the locale's resources: DateFormatSymbols would load its days, eras and zones too.
Months months_in(const icu::Locale& locale, UScriptCode script) {
    UErrorCode status = U_ZERO_ERROR;
    const auto names = icu::ResourceBundle(nullptr, locale, status)
                           .get("calendar", status)
                           .get("gregorian", status)
                           .get("monthNames", status);
    Months months;
    for (const char* context : {"format", "stand-alone"}) {
        for (const char* width : {"wide", "abbreviated"}) {
            UErrorCode found = status;
            const auto list = names.get(context, found).get(width, found);
            for (int month = 0; U_SUCCESS(found) != 0 && month < list.getSize(); ++month) {
                if (const auto name = list.getStringEx(month, found); script_of(name.char32At(0)) == script) {
                    months[folded_words(to_utf8(name))] = month + 1;
                }
            }
        }
    }
    return months;
}

/// By script, as folding the names of every script would take longer than reading a CV does.
const std::vector<Months>& languages_in(UScriptCode script) {
    static std::mutex mutex;
    static std::map<UScriptCode, std::vector<Months>> known;
    const std::scoped_lock lock(mutex);
    const auto [entry, is_new] = known.try_emplace(script);
    std::int32_t count = 0;
    const auto* locales = is_new ? icu::Locale::getAvailableLocales(count) : nullptr;
    for (const auto& locale : std::span(locales, static_cast<std::size_t>(count))) {
        if (*locale.getCountry() == '\0') {
            if (Months months = months_in(locale, script); !months.empty()) {
                entry->second.push_back(std::move(months));
            }
        }
    }
    return entry->second;
}

/// Some language shortens a month to "de" or "to".
bool may_be_month(const Token& token) {
    return token.folded.size() > 2 &&
           (token.value > 0 || !token.terms.has({DateTerm::filler, DateTerm::from, DateTerm::since, DateTerm::until}));
}

/// The place of the year that follows a word, or 0.
std::size_t year_after(Tokens tokens, std::size_t at) {
    std::size_t next = at + 1;
    while (next < tokens.size() && next < at + 3 &&
           (tokens[next].sign == '.' || tokens[next].sign == ',' || tokens[next].terms.has(DateTerm::filler))) {
        ++next;
    }
    return may_be_month(tokens[at]) && next < tokens.size() && tokens[next].digits == 4 ? next : 0;
}

bool is_range_mark(const Token& token) {
    return token.sign == '-' || token.terms.has(DateTerm::until);
}

/// "maggio 2020 - oggi": a word and a year, and a word again after the mark.
bool starts_range(Tokens tokens, std::size_t year) {
    return year + 2 < tokens.size() && is_range_mark(tokens[year + 1]) && tokens[year + 2].is_word();
}

bool ends_range(Tokens tokens, std::size_t at) {
    return at >= 2 && is_range_mark(tokens[at - 1]) && tokens[at - 2].digits == 4;
}

/// Whether the other end of the range has a month, so that this end likely has one too.
bool faces_month(Tokens tokens, std::size_t at, std::size_t year) {
    const auto is_month = [&](std::size_t place) {
        return place < tokens.size() && tokens[place].terms.has(DateTerm::month);
    };
    return (starts_range(tokens, year) && is_month(year + 2)) ||
           (ends_range(tokens, at) && (is_month(at - 3) || is_month(at - 4)));
}

/// "Febr", "Decmeber": the first three letters say which.
void mark_misspelt(Token& token) {
    constexpr std::array<std::string_view, 12> names{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
    const int month = meaning_of(token.folded.substr(0, 3)).month;
    const auto has_letter = [&](char letter) { return names.at(month - 1).find(letter) != std::string_view::npos; };
    if (month != 0 && token.folded.size() <= names.at(month - 1).size() + 1 &&
        std::ranges::all_of(token.folded, has_letter)) {
        token.terms = DateTerm::month;
        token.value = month;
    }
}

/// The words of a CV that stand where a month would.
struct Candidates {
    std::set<std::string> before_years;
    std::set<std::string> in_vocabulary;
    std::vector<Token*> likely;  ///< One range is enough for these: "marzec 2018 - obecnie", "Set 2020 - Feb 2021".
    const Token* unknown_in_range = nullptr;

    void add(std::vector<Token>& tokens, std::size_t at, std::size_t year) {
        Token& token = tokens[at];
        before_years.insert(token.folded);
        if (token.value > 0) {
            in_vocabulary.insert(token.folded);
        } else if (starts_range(tokens, year) || ends_range(tokens, at)) {
            const bool is_likely =
                faces_month(tokens, at, year) || (token.folded.size() > 5 && starts_range(tokens, year));
            unknown_in_range = token.terms.empty() || is_likely || ends_range(tokens, at) ? &token : unknown_in_range;
            if (is_likely) {
                likely.push_back(&token);
            }
            if (faces_month(tokens, at, year) && token.terms.empty()) {
                mark_misspelt(token);
            }
        }
    }
};

void mark_month(Token& token, const Months& months) {
    const auto month = months.find(token.folded);
    if (month != months.end() && may_be_month(token)) {
        token.terms = DateTerm::month;
        token.value = month->second;
    }
}

}  // namespace

void mark_foreign_months(const Document& document, std::vector<std::vector<Token>>& lines) {
    Candidates words;
    for (auto& tokens : lines) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (const auto year = year_after(tokens, at); year != 0) {
                words.add(tokens, at, year);
            }
        }
    }
    if (words.unknown_in_range == nullptr) {
        return;
    }
    auto [line, begin, end] = words.unknown_in_range->at;
    const auto& languages = languages_in(script_of(next_code_point(document.lines[line - 1].text, begin)));
    const auto explained = [&](const Months& months) {
        return std::ranges::count_if(words.before_years,
                                     [&](const std::string& word) { return months.contains(word); });
    };
    const auto best = std::ranges::max_element(languages, {}, explained);
    if (best != languages.end() && explained(*best) >= 2 && explained(*best) > std::ssize(words.in_vocabulary)) {
        for (auto& tokens : lines) {
            std::ranges::for_each(tokens, [&](Token& token) { mark_month(token, *best); });
        }
    }
    for (Token* token : words.likely) {
        for (auto months = languages.begin(); months != languages.end() && token->value == 0; ++months) {
            mark_month(*token, *months);
        }
    }
}

}  // namespace rolecall::dates
