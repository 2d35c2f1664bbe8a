// A CV's work history as one row of spans, and the places in it that entries hang on.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "reader/entries/ranges.hpp"
#include "reader/spans/evidence.hpp"

namespace rolecall::builtin {

/// A span of the history, by its index.
using SpanIndex = std::optional<std::size_t>;

/// An entry's dates or, for an entry that has none, its title.
struct Anchor {
    std::size_t span = 0;
    std::vector<const DateRange*> ranges{};  ///< Several where one head lists them: "Summer 2012, Summer 2013".
};

struct History {
    const Cv& cv;
    std::vector<Span> spans{};
    std::vector<Evidence> evidence{};  ///< For each span.
    std::vector<Anchor> anchors{};

    const Section& section_of(std::size_t span) const { return section_at(cv.outline.sections, spans[span].at.line); }
};

History history_of(const Cv& cv);

/// Works out the evidence and the dated anchors from the spans.
void weigh(History& history);

bool continues_line(const History& history, std::size_t index);

/// Whether the span is the first on its line but for dates, and could be an employer.
bool opens_line_as_name(const History& history, std::size_t index);

/// A name alone on the line above this span's, where that line starts a paragraph. It must belong to what follows.
SpanIndex orphan_above(const History& history, std::size_t index);

}  // namespace rolecall::builtin
