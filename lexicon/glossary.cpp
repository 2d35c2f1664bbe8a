#include "lexicon/glossary.hpp"

#include <numeric>

#include "base/text.hpp"

namespace rolecall::lexicon {

std::string_view Glossary::label(Phrase phrase) const {
    return label(std::accumulate(phrase.begin(), phrase.end(), std::string()));
}

std::vector<std::string> Glossary::alike(const std::string& phrase) const {
    if (!has(phrase)) {
        return {};
    }
    const auto phrases = split(look_up(shelf_, label_mark + std::string(label(phrase))), ' ');
    return {phrases.begin(), phrases.end()};
}

std::size_t Glossary::leading(Phrase words) const {
    std::size_t longest = 0;
    std::string phrase;
    for (std::size_t count = 1; count <= words.size() && phrase.size() < longest_glossary_phrase; ++count) {
        longest = has(phrase.append(words[count - 1])) ? count : longest;
    }
    return longest;
}

std::size_t Glossary::trailing(Phrase words) const {
    std::size_t longest = 0;
    std::string phrase;
    for (std::size_t count = 1; count <= words.size() && phrase.size() < longest_glossary_phrase; ++count) {
        longest = has(phrase.insert(0, words[words.size() - count])) ? count : longest;
    }
    return longest;
}

std::vector<std::string> Glossary::expand(Phrase words) const {
    std::vector<std::string> expanded;
    for (const auto& word : words) {
        const auto meaning = has(word) ? split(label(word), ' ') : std::vector<std::string_view>{word};
        expanded.insert(expanded.end(), meaning.begin(), meaning.end());
    }
    return expanded;
}

}  // namespace rolecall::lexicon
