// Text that wrapped inside its cell or column, made whole again.
#pragma once

#include <string>
#include <unordered_set>
#include <vector>

#include "documents/layout/fragments.hpp"

namespace rolecall::layout {

/// Fragments on one line, from the left.
using Row = Fragments;

/// What is known of the place where some fragments stand.
struct Setting {
    double left = 0;  ///< How far their lines could have run.
    double right = 0;
    double leading = 0;    ///< The usual space between two lines of a paragraph, in ems.
    bool in_cell = false;  ///< Of a table with borders.
    const PageWords* page = nullptr;
    const std::unordered_set<std::string>* vocabulary = nullptr;  ///< The document's words, to judge hyphens by.
};

/// Whether a line is drawn between the two that is no mere underlining.
bool is_ruled_off(const Rect& above, const Rect& below, const PageWords& page);

/// Moves each fragment that goes on from the one above it to the end of that one.
std::vector<Row> join_wraps(std::vector<Row> rows, const Setting& setting);

}  // namespace rolecall::layout
