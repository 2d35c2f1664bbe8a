// The features of words and runs of words, which every stage shares.
#pragma once

#include "reader/spans/tokens.hpp"

namespace rolecall::builtin {

Features mark_features(std::uint32_t marks);
Features class_features(std::uint64_t classes);

FeatureName shape_name(const Token& token);

/// Its shape, classes and shares.
Features word_features(const Token& token);

/// The classes of any of the first few words.
std::uint64_t classes_in(const Tokens& tokens, Range range);

/// Enough to tell what a neighbour is.
Features brief_features(const Tokens& tokens, Range range);

/// The brief features, with those of the first and the last word and every class.
Features range_features(const Tokens& tokens, Range range);

/// Equal for words that are set in the same type.
std::size_t style_of(const Token& token);

}  // namespace rolecall::builtin
