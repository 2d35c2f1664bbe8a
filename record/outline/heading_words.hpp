// What a line's words say for its being a heading.
#pragma once

#include <cstddef>
#include <optional>

#include "lexicon/wording.hpp"
#include "record/outline/outline.hpp"
#include "record/outline/text_style.hpp"

namespace rolecall::headings {

inline constexpr std::size_t most_heading_bytes = 90;

/// A line, or its first cell or label, that is short enough to be a heading.
struct Candidate {
    int line = 0;
    std::size_t end = 0;
    Wording wording;
    TextStyle style;
    bool has_colon = false;
    bool runs_in = false;   ///< Content follows on its line.
    bool is_exact = false;  ///< It has none but the words of headings.
    std::optional<SectionKind> kind;
};

std::optional<Candidate> candidate_at(int number, const Line& line);

/// "Gulf Experience" and "Skills I Bring" name a kind of section; "Software Development Lead" only holds such a word.
bool names_kind(const Candidate& candidate);

}  // namespace rolecall::headings
