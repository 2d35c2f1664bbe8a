#include "reader/entries/history.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "reader/spans/section_spans.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

std::vector<Anchor> dated_anchors(const std::vector<Span>& spans) {
    std::vector<Anchor> anchors;
    std::set<const DateRange*> seen;
    bool only_dates_since = false;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const Span& span = spans[index];
        if (span.range == nullptr) {
            only_dates_since = only_dates_since && is_remark(span);
        } else if (span.range->in_work_history && seen.insert(span.range).second) {
            if (!only_dates_since || spans[anchors.back().span].at.line != span.at.line) {
                anchors.push_back({index});
            }
            anchors.back().ranges.push_back(span.range);
            only_dates_since = true;
        }
    }
    return anchors;
}

/// A bullet, or a line with a full stop, is a part of a description, unless it holds dates or labels or stands out.
void discount_descriptions(History& history) {
    for (std::size_t index = 0; index < history.spans.size(); ++index) {
        const Span& span = history.spans[index];
        const bool is_dated = history.cv.is_dated(span.at.line);
        const auto& words = history.cv.wording(span.last_line).words();
        const std::string_view text = history.cv.line(span.last_line).text;
        const bool ends_sentence = text.ends_with('.') && !words.empty() && words.size() > 2 &&
                                   (starts_lower_case(text.substr(words.back().begin)) || words.size() > 7 ||
                                    history.cv.wording(span.last_line).has(WordTerm::sentence)) &&
                                   !history.cv.wording(span.last_line).ends_with(WordTerm::legal_form) &&
                                   !span.leads_prose;
        const bool introduces_list = text.ends_with(':') && !span.look.bold &&
                                     starts_lower_case(text.substr(words.empty() ? 0 : words.back().begin));
        if ((span.in_bullet || ends_sentence || introduces_list) && !span.is_labelled && !span.look.bold && !is_dated) {
            const double discount = span.joint == Joint::comma && !span.wording.has(WordTerm::title) ? 4 : 2.75;
            history.evidence[index].title -= discount;
            history.evidence[index].employer -= discount;
        }
    }
}

}  // namespace

void weigh(History& history) {
    history.evidence = evidence_for(history.spans);
    discount_descriptions(history);
    history.anchors = dated_anchors(history.spans);
}

History history_of(const Cv& cv) {
    std::set<const Section*> dated;
    for (const auto& range : cv.outline.dates) {
        if (range.in_work_history) {
            dated.insert(&section_at(cv.outline.sections, range.start.line));
        }
    }
    History history{cv};
    for (const auto& section : cv.outline.sections) {
        if (is_for_roles(section.kind) || dated.contains(&section)) {
            std::ranges::move(spans_of(cv, section), std::back_inserter(history.spans));
        }
    }
    weigh(history);
    return history;
}

bool continues_line(const History& history, std::size_t index) {
    return index > 0 && index < history.spans.size() &&
           history.spans[index].at.line <= history.spans[index - 1].last_line;
}

bool opens_line_as_name(const History& history, std::size_t index) {
    const auto& spans = history.spans;
    const std::size_t first =
        index > 0 && spans[index - 1].range != nullptr && spans[index - 1].at.line == spans[index].at.line ? index - 1
                                                                                                           : index;
    return (first == 0 || spans[first - 1].last_line < spans[index].at.line) &&
           history.evidence[index].employer >= 0.9 && spans[index].hint == Hint::none &&
           !is_place_among(spans, index) && !is_subheading(spans[index]);
}

SpanIndex orphan_above(const History& history, std::size_t index) {
    constexpr int most_spans = 12;
    const auto& spans = history.spans;
    const int top = history.section_of(index).first_line;
    int own = spans[index].at.line;
    const int own_gap = history.cv.line(own).gap_above;
    for (int step = 0; step < most_spans && index > 0 && spans[index - 1].last_line >= own - 1; ++step) {
        --index;
        const bool opens_line = index == 0 || spans[index - 1].last_line < spans[index].at.line;
        if (opens_line && spans[index].at.line < own &&
            (is_place_among(spans, index) || (spans[index].is_name() && is_remark(spans[index])))) {
            own = spans[index].at.line;  // An employer's town, or its length of service.
        }
    }
    const int above = spans[index].at.line;
    if (above >= own || above < top || history.cv.is_dated(above) || !opens_line_as_name(history, index) ||
        own_gap > history.cv.line(above).gap_above) {
        return std::nullopt;
    }
    const bool starts_paragraph = above <= top + 1 || history.cv.line(above).gap_above > own_gap + 20 ||
                                  (index > 0 && spans[index - 1].in_bullet && !spans[index].in_bullet);
    return starts_paragraph ? SpanIndex(index) : std::nullopt;
}

}  // namespace rolecall::builtin
