// The room that a fragment had on its line, which says whether the next word could have stood there too.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "documents/layout/setting.hpp"

namespace rolecall::layout {

/// Fragments on one line, from the left.
using Row = Fragments;

bool has_date(const Row& row);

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
inline constexpr double usual_fill = 0.68;

enum class WrapPattern {
    unknown,
    one_line,
    stacked,    ///< Some have another under them that would have fitted beside them.
    two_lines,  ///< Most have, with nothing beside it: an employer over a title.
};

/// How a column's cells of each style go on. A cell may be narrower than the room beside it shows, but where the short
/// ones never have a second line in their style, a long one that has must have wrapped.
class WrapPatterns {
public:
    WrapPatterns(std::vector<Row>& rows, const Setting& setting);

    WrapPattern of(const Above& above) const;

private:
    using Kind = std::tuple<int, bool, bool, bool, bool>;
    struct Counts {
        int one_line = 0;
        int over_a_row = 0;
        int over_a_line = 0;
    };

    static Kind kind_of(const Above& cell);
    void note(const Above& above, const Row& next, const Setting& setting);
    double reach_under(const Fragment& cell) const;

    std::map<int, double> reaches_;  ///< How far the longest fragment that starts at each place runs.
    std::map<Kind, Counts> counts_;
};

}  // namespace rolecall::layout
