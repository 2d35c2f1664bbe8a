// The second cut: a cell as spans, each of which is at most one thing (a title, an employer, a place, a date).
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "reader/spans/cells.hpp"
#include "record/outline/look.hpp"

namespace rolecall::builtin {

/// What parts a span from the one before it.
enum class Joint { cell, bar, stop, colon, dash, slash, comma, bracket, after_bracket, date, look, cue, space };

/// What a label or a word such as "at" says that a span is.
enum class Hint { none, title, employer, client, agency, place, project, former_name, dates, other };

/// In bytes. Spans are put together no further.
inline constexpr std::size_t longest_name = 200;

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
    /// As written.
    std::string_view word(std::size_t place) const {
        const Word& own = wording.words()[place];
        return std::string_view(text).substr(own.begin, own.end - own.begin);
    }
};

/// Cuts one cell. A label with no value after it is a span of no text, with its hint.
std::vector<Span> cut(const Cv& cv, const Cell& cell);

/// Makes one span of two neighbours.
void append(Span& span, const Span& next);

}  // namespace rolecall::builtin
