// The room that a fragment had on its line, which says whether the next word could have stood there too.
#pragma once

#include <map>
#include <string>
#include <tuple>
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

/// A fragment that another may go on from, and its row.
struct Above {
    Row* row = nullptr;
    Fragment* fragment = nullptr;
};

bool is_same_style(const Line& above, const Line& below);

/// The room between a fragment's neighbours on its own row and the next.
struct Slot {
    double left = 0;
    double right = 0;
    bool is_cell = false;
    bool has_right_neighbour = false;
};

Slot slot_of(const Above& above, const Row& next, const Fragment& below, const Setting& setting);

/// Cells that end at one edge share a column, which is at least as wide as the widest of them.
void widen_right_aligned(std::vector<Row>& rows);

/// Finds the cells that stop well short of the margin and are a date, or have the next lines running under them.
void mark_tabbed(std::vector<Row>& rows, const Setting& setting);

/// The share of its room that a cell must fill to have wrapped, where its like keep to one line.
inline constexpr double habitual_fill = 0.68;

enum class Habit { unknown, one_line, stacked };

/// How a column's cells of each style go on. A cell may be narrower than the room beside it shows, but where the short
/// ones never have a second line in their style, a long one that has must have wrapped.
class Habits {
public:
    Habits(std::vector<Row>& rows, const Setting& setting);

    Habit of(const Above& above) const;

private:
    using Kind = std::tuple<int, bool, bool, bool>;

    static Kind kind_of(const Above& cell);
    void note(const Above& above, const Row& next, const Setting& setting);

    std::map<Kind, Habit> habits_;
};

}  // namespace rolecall::layout
