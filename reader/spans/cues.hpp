// Words that introduce a span and are no part of it: a form's label, "at", "via", "as a".
#pragma once

#include <cstddef>

#include "reader/spans/worded_cell.hpp"

namespace rolecall::builtin {

struct Cue {
    std::size_t length = 0;  ///< In words; 0 for no cue.
    Hint hint = Hint::none;
    bool is_label = false;
};

/// How far the cutting of a cell has come.
struct Cutting {
    bool is_sentence = false;  ///< The cell states a job in a sentence.
    bool has_label = false;
    bool has_employer = false;
    // The span under way.
    std::size_t first = 0;
    Joint joint = Joint::cell;
    Hint hint = Hint::none;
    bool in_brackets = false;
};

Cue cue_at(const WordedCell& cell, const Cutting& cutting, std::size_t place);

/// The hint of the first label that these words hold, else `other`.
Hint hint_within(const Wording& wording);

}  // namespace rolecall::builtin
