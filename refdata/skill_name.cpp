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
        if (word.folded == "net" && (before == "." || before.ends_with(" ."))) {
            word.folded = "dotnet";
        }
        std::erase(word.folded, ' ');
    }
    std::erase_if(words, [](const Word& word) { return word.folded.empty(); });
    return words;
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
        if (count == 0) {
            break;
        }
        words = words.first(words.size() - count);
    }
    return {words.begin(), words.end()};
}

}  // namespace rolecall::refdata
