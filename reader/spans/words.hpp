// The third stage: which words of the likely lines belong to a title, an employer or another name.
#pragma once

#include <array>
#include <vector>

#include "reader/spans/zones.hpp"

namespace rolecall::builtin {

/// A kind of name, and the kind of line that holds it. To read another, add it here and mark it in the corpus.
struct Field {
    Label label;
    Label zone;
};

inline constexpr auto fields = std::to_array<Field>({{Label::title, Label::work},
                                                     {Label::employer, Label::work},
                                                     {Label::place, Label::work},
                                                     {Label::school, Label::education},
                                                     {Label::degree, Label::education},
                                                     {Label::name, Label::person},
                                                     {Label::city, Label::person}});

/// For each token.
using WordScores = std::vector<Scores>;

WordScores score_words(const Zones& zones, Scorer& scorer);

/// Equal for words that are set alike and stand in the same place of their entries. A CV repeats its own pattern, so
/// such words tend to be of one kind.
std::size_t slot_of(const Zones& zones, int token);

}  // namespace rolecall::builtin
