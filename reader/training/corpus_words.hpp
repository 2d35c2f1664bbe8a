#pragma once

#include <deque>
#include <string>

#include "reader/training/example.hpp"

namespace rolecall::training {

/// How the corpus uses each word, as a table for `figures_in`. A CV is always read with a table that left out its own
/// fold, or the trees would learn to trust counts that a new CV never has.
std::string count_corpus_words(const std::deque<Example>& examples, int held_out);

}  // namespace rolecall::training
