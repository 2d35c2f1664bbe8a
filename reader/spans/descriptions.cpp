#include "reader/spans/descriptions.hpp"

#include <algorithm>

#include "reader/spans/evidence.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

bool is_prose_by_itself(const Span& span, bool in_description) {
    if (span.range != nullptr || span.hint == Hint::other) {
        return span.range == nullptr;
    }
    const bool is_value = span.is_labelled && span.wording.size() <= 8;
    const bool opens_with_verb =
        span.wording.starts_with(WordTerm::verb) && title_evidence(span) < strong && employer_evidence(span) < strong;
    return !is_value && ((opens_with_verb && in_description) || reads_as_prose(span.text, span.wording));
}

/// The person's name or a page number, typed at the top of a page.
bool is_page_head(const Cv& cv, const Span& span, const Section& section) {
    return section.kind != SectionKind::top && !cv.is_dated(span.at.line) && !span.is_labelled && !span.text.empty() &&
           (folded_words(span.text) == cv.person ||
            (span.wording.starts_with(HeadingTerm::document) && span.wording.size() <= 4 &&
             (span.wording.size() == 1 || starts_with_digit(span.wording.words()[1].folded))));
}

/// The second line of "Environment: Java, Oracle, ...".
bool runs_on_list(const Cv& cv, const Span& before, const Cell& cell) {
    const Line& line = cv.line(cell.first_line());
    return before.hint == Hint::other && before.joint == Joint::comma && line.gap_above == 0 && !line.bold &&
           !cv.is_dated(cell.first_line()) && !cv.is_dated(cell.first_line() + 1) &&
           std::ranges::count(cell.text, ',') >= 3;
}

/// "Worked as team lead for the migration" describes a job; "Worked as a clerk at Acme" is one, though undated.
bool only_describes_job(const Cv& cv, const Cell& cell, const Wording& wording, const std::vector<Span>& spans) {
    const bool may_top_dates = !cell.is_bullet || std::ranges::count(spans, Hint::employer, &Span::hint) > 0;
    const bool has_dates = cell.text.find(date_mask) != std::string::npos || cv.is_dated(cell.first_line()) ||
                           (may_top_dates && cv.holds_only_dates(cell.last_line() + 1)) ||
                           (!cell.is_bullet && cv.holds_only_dates(cell.first_line() - 1));
    const double least = wording.has(CueTerm::at) ? 1 : strong;
    return states_job(wording) && !has_dates && std::ranges::none_of(spans, [&](const Span& span) {
               return span.hint == Hint::employer && !starts_lower_case(span.text) &&
                      employer_evidence(span) >= least && !span.wording.has(WordTerm::field);
           });
}

/// "Plumber for Hale, 2013 to 2019. Cast iron, copper, ...": a full stop after the dates ends the head.
void mark_text_after_head(std::vector<Span>& spans) {
    const auto is_date = [](const Span& span) { return span.range != nullptr; };
    const auto dates = std::ranges::find_if(spans, is_date);
    const auto is_title = [](const Span& span) { return title_evidence(span) >= strong; };
    if (dates == spans.end() || std::none_of(spans.begin(), dates, is_title) || spans.end() - dates < 3 ||
        std::next(dates)->lead.find(std::string{date_mask, '.', ' '}) == std::string::npos ||
        std::any_of(std::next(dates), spans.end(), is_date)) {
        return;
    }
    std::for_each(std::next(dates), spans.end(), [](Span& span) { span.is_prose = true; });
}

/// A cell that reads as prose may still open with a name: "Acme Ltd - a maker of small pumps".
void mark_sentences(const Cv& cv, const Cell& cell, const Wording& wording, std::vector<Span>& spans) {
    constexpr std::size_t most_leading_names = 7;
    const bool is_beside_dates = cv.is_dated(cell.first_line());
    const bool is_head = cell.text.find(date_mask) != std::string::npos ||
                         std::ranges::any_of(spans, &Span::is_labelled) || states_job(wording);
    const bool is_sentence = !is_head && reads_as_prose(cell.text, wording);
    const bool opens_with_title = spans.size() == 2 && spans[1].joint == Joint::comma && !cell.is_bullet &&
                                  !cell.text.ends_with('.') && spans[0].wording.size() <= 4 &&
                                  title_evidence(spans[0]) >= 4;
    std::size_t names = 0;
    bool has_prose = false;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        Span& span = spans[index];
        const bool is_break = is_beside_dates || (index == 1 && opens_with_title) ||
                              (span.joint != Joint::comma && span.joint != Joint::cue && span.joint != Joint::space);
        names = !has_prose && is_break && index < most_leading_names ? index : names;
        span.is_prose = is_prose_by_itself(span, cell.is_bullet || is_sentence) &&
                        !(is_head && span.wording.starts_with(WordTerm::career_break));
        has_prose = has_prose || span.is_prose;
    }
    for (std::size_t index = 0; is_sentence && index < spans.size(); ++index) {
        spans[index].is_prose = index >= names || (cell.is_bullet && !spans[index].look.bold);
        spans[index].leads_prose = !is_beside_dates;
    }
    mark_text_after_head(spans);
}

}  // namespace

void mark_descriptions(const Cv& cv, const Section& section, const Cell& cell, const Span* before,
                       std::vector<Span>& spans) {
    const Wording wording(cell.text);
    const bool is_clutter =
        !spans.empty() && section.kind != SectionKind::contact &&
        (is_page_head(cv, spans.front(), section) || (before != nullptr && runs_on_list(cv, *before, cell)));
    if (is_clutter || only_describes_job(cv, cell, wording, spans)) {
        std::ranges::for_each(spans, [](Span& span) { span.is_prose = span.range == nullptr; });
    } else {
        mark_sentences(cv, cell, wording, spans);
    }
}

}  // namespace rolecall::builtin
