#include "refdata/words.hpp"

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

bool has_han(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xE4 && byte <= 0xE9; });
}

Glossary places() {
    return Glossary(MatchList::place);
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
