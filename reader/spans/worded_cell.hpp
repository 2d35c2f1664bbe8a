// A cell word by word, with the signs and changes of look between its words. Places count words, from 0.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

/// The joint that the signs between two words make, if they make one.
std::optional<Joint> joint_of(std::string_view gap);

struct WordedCell {
    const Cv& cv;
    const Cell& cell;
    Wording wording;

    std::size_t size() const { return wording.size(); }
    const Word& word(std::size_t place) const { return wording.words()[place]; }
    bool is_lower(std::size_t place) const;
    std::string_view gap_before(std::size_t place) const { return wording.gap_before(cell.text, place); }
    /// Of the cell's bytes [begin, end).
    Look look_at(std::size_t begin, std::size_t end) const;
    /// What parts a word from the one before it, if anything does.
    std::optional<Joint> joint_at(std::size_t place) const;
};

}  // namespace rolecall::builtin
