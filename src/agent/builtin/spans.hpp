// The second cut: a cell as spans, each of which is at most one thing (a title, an employer, a place, a date).
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "agent/builtin/cells.hpp"
#include "record/outline/look.hpp"

namespace rolecall::builtin {

/// What parts a span from the one before it.
enum class Joint { cell, bar, stop, colon, dash, slash, comma, bracket, after_bracket, date, look, cue, space };

/// What a label or a word such as "at" says that a span is.
enum class Hint { none, title, employer, client, agency, place, project, former_name, dates, other };

struct Span {
    Stretch at;  ///< Its first line's part.
    int last_line = 0;
    std::string text{};
    std::string lead{};  ///< The signs between the span before and this one.
    Wording wording{};
    Look look{};
    Joint joint = Joint::cell;
    Hint hint = Hint::none;
    bool is_labelled = false;  ///< The hint is a form's label or a table's header.
    bool in_brackets = false;
    bool in_bullet = false;
    bool is_prose = false;
    bool leads_prose = false;  ///< A sentence follows in its cell.
    std::size_t cell = 0;      ///< Among the cells of its line.
    const DateRange* range = nullptr;

    bool is_name() const { return range == nullptr && !is_prose; }
};

/// Cuts one cell. A label with no value after it is a span of no text, with its hint.
std::vector<Span> cut(const Cv& cv, const Cell& cell);

/// The hint of the first label that these words hold, else `other`.
Hint hint_within(const Wording& wording);

/// Makes one span of two neighbours.
void append(Span& span, const Span& next);

}  // namespace rolecall::builtin
