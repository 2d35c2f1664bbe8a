// Names and titles as lists of folded words.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lexicon/glossary.hpp"

namespace rolecall::refdata {

using lexicon::Glossary;
using lexicon::MatchList;
using Words = std::vector<std::string>;
using WordSpan = std::span<const std::string>;

std::string joined(WordSpan words, std::string_view separator = " ");

/// The inverse of `joined`.
Words parted(std::string_view words);

/// By the first byte of U+4000 to U+9FFF.
bool has_han(std::string_view text);

/// Countries, regions and large cities.
Glossary places();

/// The parts between commas, brackets, slashes and dashes.
std::vector<std::string_view> segments_of(std::string_view text);

}  // namespace rolecall::refdata
