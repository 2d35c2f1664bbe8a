#include "reader/spans/forms.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>

#include "reader/spans/cues.hpp"

namespace rolecall::builtin {
namespace {

bool is_bare_label(const Span& span) {
    return span.text.empty() && span.range == nullptr;
}

/// A table's header row: the hint of each column, and where the column starts.
struct Column {
    Hint hint = Hint::none;
    std::size_t cell = 0;
    int left = 0;
};

std::vector<Column> header_at(const Cv& cv, const std::vector<Span>& spans, std::size_t first, std::size_t end) {
    std::vector<Column> columns;
    for (std::size_t index = first; index < end; ++index) {
        if (spans[index].range != nullptr) {
            return {};
        }
        if (spans[index].joint == Joint::cell) {
            columns.push_back(
                {spans[index].hint, spans[index].cell, cv.left_of_cell(spans[index].at.line, spans[index].cell)});
        }
    }
    const auto row = std::span(spans).subspan(first, end - first);
    const auto labels = static_cast<std::size_t>(std::ranges::count_if(row, is_bare_label));
    const bool has_colon = cv.line(spans[first].at.line).text.find(':') != std::string::npos;
    const auto names = [&](Hint hint) { return std::ranges::count(columns, hint, &Column::hint) > 0; };
    const bool is_header = 2 * labels > columns.size() || (names(Hint::title) && names(Hint::employer));
    return labels >= 2 && is_header && (!has_colon || labels == columns.size()) ? columns : std::vector<Column>{};
}

Hint hint_by_column(const Cv& cv, const Span& span, const std::vector<Column>& columns, bool is_full_row) {
    const int left = cv.left_of_cell(span.at.line, span.cell);
    for (const auto& column : columns) {
        if (is_full_row ? column.cell == span.cell : left != 0 && std::abs(column.left - left) <= 6) {
            return column.hint;
        }
    }
    return Hint::none;
}

void give_hint(std::vector<Span>& spans, std::size_t index, Hint hint) {
    if (hint == Hint::none || hint == Hint::dates || spans[index].hint != Hint::none || spans[index].range != nullptr) {
        return;
    }
    spans[index].hint = hint;
    spans[index].is_labelled = true;
    for (std::size_t at = index; at < spans.size() && (at == index || spans[at].joint != Joint::cell); ++at) {
        spans[at].is_prose =
            spans[at].range == nullptr && (hint == Hint::other || (spans[at].is_prose && spans[at].wording.size() > 8));
    }
}

/// What opens several lines of a form, before a colon or a tab, is a label though the vocabulary lacks it.
void mark_unknown_labels(const Cv& cv, std::vector<Span>& spans) {
    const auto is_field = [](const Span& span) {
        return span.is_labelled && span.hint != Hint::other && span.cell == 0;
    };
    const bool is_form = std::ranges::count_if(spans, is_field) >= 3;
    std::map<std::string, std::vector<Span*>> openers;
    for (auto& span : spans) {
        const auto rest = trim(std::string_view(cv.line(span.at.line).text).substr(span.at.end, 4));
        const bool has_tab = cv.line(span.at.line).text[span.at.end] == '\t';
        const bool is_marked = is_form ? has_tab || rest.starts_with(':') : rest == ":";
        if (span.is_name() && !span.is_labelled && span.cell == 0 && span.joint == Joint::cell && is_marked &&
            !span.wording.has(WordTerm::title)) {
            openers[folded_words(span.text)].push_back(&span);
        }
    }
    for (const auto& [words, same] : openers) {
        for (Span* span : same.size() > 1 ? same : std::vector<Span*>{}) {
            span->hint = hint_within(span->wording);
            span->is_labelled = true;
            span->text.clear();
        }
    }
}

/// Within a form whose colons are lined up, any word before such a colon is a label: "Consultant", "Roster".
void mark_aligned_labels(const Cv& cv, std::vector<Span>& spans) {
    int last_field = -1;
    for (auto& span : spans) {
        const bool opens_field = span.cell == 0 && span.joint == Joint::cell && span.range == nullptr &&
                                 std::string_view(cv.line(span.at.line).text).substr(span.at.end).starts_with("\t:");
        if (opens_field && !span.is_labelled && last_field == span.at.line - 1 && !cv.is_dated(span.at.line)) {
            span.hint = hint_within(span.wording);
            span.is_labelled = true;
            span.text.clear();
        }
        last_field = opens_field && span.is_labelled ? span.at.line : last_field;
    }
}

void pass_on_in_row(const Cv& cv, std::vector<Span>& spans, std::size_t first, std::size_t end,
                    const std::vector<Column>& columns) {
    const Line& line = cv.line(spans[first].at.line);
    const bool is_full_row =
        !columns.empty() && std::cmp_equal(std::ranges::count(line.text, '\t'), columns.back().cell);
    // Only on a page does a name wrap. In a Word table, more lines in a row are notes.
    const bool may_hold_names = is_full_row || line.box || cv.is_dated(spans[first].at.line);
    for (std::size_t index = first; index < end; ++index) {
        const Span& span = spans[index];
        if (is_bare_label(span)) {
            // What follows "Responsibilities:" on the next line is judged by itself, as are bullets under "Payroll".
            const bool has_colon = cv.line(span.at.line).text.find(':') != std::string::npos;
            const bool has_value_below =
                index + 1 < spans.size() && span.hint != Hint::other && (has_colon || !spans[index + 1].in_bullet);
            if (index + 1 < end || has_value_below) {
                give_hint(spans, index + 1, span.hint);
            }
        } else if (span.joint == Joint::cell && !columns.empty() && may_hold_names) {
            give_hint(spans, index, hint_by_column(cv, span, columns, is_full_row));
        }
    }
}

}  // namespace

void pass_on_labels(const Cv& cv, std::vector<Span>& spans) {
    mark_unknown_labels(cv, spans);
    mark_aligned_labels(cv, spans);
    std::vector<Column> columns;
    for (std::size_t first = 0, end = 0; first < spans.size(); first = end) {
        while (end < spans.size() && spans[end].at.line <= spans[first].at.line) {
            ++end;
        }
        if (auto header = header_at(cv, spans, first, end); header.empty()) {
            pass_on_in_row(cv, spans, first, end, columns);
        } else {
            columns = std::move(header);
            std::ranges::for_each(std::span(spans).subspan(first, end - first), [](Span& span) { span.text.clear(); });
        }
    }
    std::erase_if(spans, is_bare_label);
}

}  // namespace rolecall::builtin
