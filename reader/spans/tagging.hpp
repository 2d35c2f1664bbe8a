// What the tagger is told of each word: its letters, its lists, its type, and how its line is set.
#pragma once

#include "reader/model/tagger.hpp"
#include "reader/spans/tokens.hpp"

namespace rolecall::builtin {

/// For the tokens in `range`.
std::vector<TaggerInput> tagger_inputs(const ReaderInput& cv, const Tokens& tokens, Range range);

/// One for each token.
std::vector<Tag> tag_words(const ReaderInput& cv, const Tokens& tokens, const Tagger& tagger);

}  // namespace rolecall::builtin
