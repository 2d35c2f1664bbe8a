#include "refdata/lexicon.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rolecall::refdata {
namespace {

std::size_t separator_length(std::string_view text) {
    static constexpr auto separators = std::to_array<std::string_view>(
        {",", ";", ":", "(", ")", "[", "]", "|", "/", " - ", "- ", " -", "–", "—", "·", "•"});
    const auto* found = std::ranges::find_if(separators, [&](auto mark) { return text.starts_with(mark); });
    return found == separators.end() ? 0 : found->size();
}

}  // namespace

std::string joined(WordSpan words, std::string_view separator) {
    std::string text;
    for (const auto& word : words) {
        text += text.empty() ? "" : separator;
        text += word;
    }
    return text;
}

Words parted(std::string_view words) {
    const auto parts = split(words, ' ');
    return words.empty() ? Words() : Words(parts.begin(), parts.end());
}

Lexicon::Lexicon(std::string_view file) {
    for (const auto line : split(embedded_file(matching_files(), file), '\n')) {
        const auto colon = line.find(':');
        if (line.starts_with('#') || colon == std::string_view::npos) {
            continue;
        }
        for (const auto written : split(line.substr(colon + 1), ',')) {
            std::string phrase(written);
            std::erase(phrase, ' ');
            longest_ = std::max(longest_, phrase.size());
            labels_.emplace(std::move(phrase), line.substr(0, colon));
        }
    }
}

std::string_view Lexicon::label(const std::string& phrase) const {
    const auto found = labels_.find(phrase);
    return found == labels_.end() ? std::string_view() : found->second;
}

Words Lexicon::alike(const std::string& phrase) const {
    const auto wanted = label(phrase);
    Words phrases;
    for (const auto& [other, its_label] : labels_) {
        if (its_label == wanted) {
            phrases.push_back(other);
        }
    }
    std::ranges::sort(phrases);
    return phrases;
}

std::size_t Lexicon::leading(WordSpan words) const {
    std::size_t longest = 0;
    std::string phrase;
    for (std::size_t count = 1; count <= words.size() && phrase.size() < longest_; ++count) {
        longest = has(phrase.append(words[count - 1])) ? count : longest;
    }
    return longest;
}

std::size_t Lexicon::trailing(WordSpan words) const {
    std::size_t longest = 0;
    std::string phrase;
    for (std::size_t count = 1; count <= words.size() && phrase.size() < longest_; ++count) {
        longest = has(phrase.insert(0, words[words.size() - count])) ? count : longest;
    }
    return longest;
}

Words Lexicon::expand(WordSpan words) const {
    Words expanded;
    for (const auto& word : words) {
        if (const auto meaning = label(word); meaning.empty()) {
            expanded.push_back(word);
        } else {
            std::ranges::move(parted(meaning), std::back_inserter(expanded));
        }
    }
    return expanded;
}

const Lexicon& places() {
    static const Lexicon lexicon("places.txt");
    return lexicon;
}

std::vector<std::string_view> segments_of(std::string_view text) {
    std::vector<std::string_view> segments;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const std::size_t length = at == text.size() ? 1 : separator_length(text.substr(at));
        if (length == 0) {
            continue;
        }
        if (const auto segment = trim(text.substr(begin, at - begin)); !segment.empty()) {
            segments.push_back(segment);
        }
        begin = at + length;
        at = begin - 1;
    }
    return segments;
}

}  // namespace rolecall::refdata
