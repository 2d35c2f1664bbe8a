// The word lists of lexicon/matching. A line is `label: phrase, phrase`, with the phrases already folded.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/embedded.hpp"

namespace rolecall {

EmbeddedFiles matching_files();

namespace refdata {

using Words = std::vector<std::string>;
using WordSpan = std::span<const std::string>;

std::string joined(WordSpan words, std::string_view separator = " ");

/// The inverse of `joined`.
Words parted(std::string_view words);

/// Spaces do not count, so "costa rica" is also "Costarica", and "gmbh" is also "G.m.b.H.".
class Lexicon {
public:
    explicit Lexicon(std::string_view file);

    /// Empty for a phrase that is not listed.
    std::string_view label(const std::string& phrase) const;
    std::string_view label(WordSpan phrase) const { return label(joined(phrase, "")); }
    bool has(const std::string& phrase) const { return labels_.contains(phrase); }

    /// The phrases that have this one's label.
    Words alike(const std::string& phrase) const;

    /// How many words the longest listed phrase at that end has.
    std::size_t leading(WordSpan words) const;
    std::size_t trailing(WordSpan words) const;

    /// With each listed word replaced by the words of its label.
    Words expand(WordSpan words) const;

private:
    std::unordered_map<std::string, std::string_view> labels_;
    std::size_t longest_ = 0;
};

/// Countries, regions and large cities.
const Lexicon& places();

/// The parts between commas, brackets, slashes and dashes.
std::vector<std::string_view> segments_of(std::string_view text);

}  // namespace refdata
}  // namespace rolecall
