#include "refdata/skill_name.hpp"

#include <algorithm>
#include <cctype>

namespace rolecall::refdata {
namespace {

/// "3", "17" or "2019", but not the "365" of "Dynamics 365" or the "9001" of "ISO 9001".
bool is_version(const std::string& word) {
    const auto digits = std::min(word.find_first_not_of("0123456789"), word.size());
    const bool is_year = digits == 4 && word.starts_with("20");
    return (digits == 1 || digits == 2 || is_year) && (digits == word.size() || word.substr(digits) == "+");
}

}  // namespace

std::vector<Word> technical_words(std::string_view text) {
    auto words = words_of(text);
    for (auto& word : words) {
        const auto after = text.substr(word.end);
        const auto marks = after.substr(0, after.find_first_not_of("+#"));
        // A lone plus between words means "and".
        const bool joins = marks == "+" && after.size() > 1 && std::isalpha(static_cast<unsigned char>(after[1])) != 0;
        if (after.starts_with("♯")) {
            word.folded += '#';
        } else if (!joins) {
            word.folded += marks;
        }
        const auto before = text.substr(0, word.begin);
        if (word.folded == "net" && before.ends_with('.') &&
            (before.size() == 1 || std::isalnum(static_cast<unsigned char>(before[before.size() - 2])) == 0)) {
            word.folded = "dotnet";
        }
        std::erase(word.folded, ' ');
    }
    std::erase_if(words, [](const Word& word) { return word.folded.empty(); });
    return words;
}

bool may_share_a_name(std::string_view text, const Word& left, const Word& right) {
    std::string_view gap = text.substr(left.end, right.begin - left.end);
    gap.remove_prefix(std::min(gap.find_first_not_of("+#"), gap.size()));
    if (gap == "\n") {
        return std::islower(static_cast<unsigned char>(text[right.begin])) != 0;
    }
    return gap == " & " || gap == " ." || gap == "’" ||
           (gap.size() == 1 && std::string_view(" .-/&'").find(gap) != std::string_view::npos);
}

std::string_view written_name(std::string_view text, const Word& first, const Word& last) {
    const std::size_t begin = first.begin - (first.folded == "dotnet" && first.end - first.begin == 3 ? 1 : 0);
    const bool has_marks = last.folded.ends_with('+') || last.folded.ends_with('#');
    const std::size_t end = has_marks ? std::min(text.find_first_not_of("+#", last.end), text.size()) : last.end;
    return text.substr(begin, end - begin + (text.substr(end).starts_with("♯") ? sizeof "♯" - 1 : 0));
}

bool is_short_acronym(std::string_view name) {
    constexpr std::size_t most_letters = 5;
    return name.size() > 1 && name.size() <= most_letters &&
           (name.size() == 2 || name.find_first_of("AEIOUY") != std::string_view::npos) &&
           std::ranges::all_of(name, [](char c) { return c >= 'A' && c <= 'Z'; });
}

Words skill_words(std::string_view text) {
    Words words;
    for (auto& word : technical_words(text)) {
        if (word.folded != "and") {
            words.push_back(std::move(word.folded));
        }
    }
    return words;
}

Words without_level(WordSpan words) {
    constexpr Glossary levels(MatchList::skill_level);
    while (words.size() > 1) {
        const std::size_t count = is_version(words.back()) ? 1 : levels.trailing(words.subspan(1));
        if (count == 0 || levels.label(words.last(2)) == "name") {
            break;
        }
        words = words.first(words.size() - count);
    }
    return {words.begin(), words.end()};
}

}  // namespace rolecall::refdata
