#include "reader/entries/title_tails.hpp"

#include <algorithm>
#include <span>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

bool names_type(const Span& span) {
    return span.wording.has(type_terms.with(DateTerm::duration));
}

/// On another line, in another cell, or beyond a bar.
bool is_apart_from_employer(const History& history, const Entry& entry, std::size_t index) {
    if (!entry.employer) {
        return false;
    }
    const auto [low, high] = std::minmax({index, *entry.choice.reading.employer});
    const auto between = std::span(history.spans).subspan(low + 1, high - low);
    return entry.employer->at.line != history.spans[index].at.line ||
           entry.employer->cell != history.spans[index].cell || std::ranges::any_of(between, [](const Span& span) {
               return span.joint == Joint::bar || span.joint == Joint::slash;
           });
}

/// "Regional Manager, South East" names a territory, and not where the person sat.
bool is_territory(const History& history, const Entry& entry, std::size_t index) {
    const Span& span = history.spans[index];
    return span.joint == Joint::comma && entry.title->wording.has(WordTerm::territorial) &&
           !span.wording.has(WordTerm::town) && !span.wording.has(WordTerm::region_code) &&
           (!continues_line(history, index + 1) || history.spans[index + 1].joint != Joint::comma) &&
           (!entry.employer || is_apart_from_employer(history, entry, index));
}

bool has_place_elsewhere(const History& history, const Entry& entry, const Span& span) {
    for (std::size_t index = entry.first; index <= entry.last; ++index) {
        const bool follows_employer =
            index - 1 == entry.choice.reading.employer && history.spans[index].joint == Joint::comma;
        if ((history.spans[index].at.line != span.at.line || history.spans[index].cell != span.cell) &&
            (follows_employer || is_place_among(history.spans, index))) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool goes_with_title(const History& history, const Entry& entry, std::size_t index) {
    const Span& span = history.spans[index];
    if (span.hint != Hint::none || is_remark(span) ||
        (is_place_among(history.spans, index) && !is_territory(history, entry, index)) ||
        span.look.bold != entry.title->look.bold || span.look.italic != entry.title->look.italic || is_type(span)) {
        return false;
    }
    if (span.joint == Joint::bracket) {
        return !names_type(span) && employer_evidence(span) < strong && !is_career_break(*entry.title) &&
               !starts_lower_case(span.text) &&
               (!has_digit(span.text) ||
                (span.text.find(' ') != std::string::npos && !starts_lower_case(span.word(span.wording.size() - 1))));
    }
    // "Director of Sales, Marketing and Communications"
    if (ends_list(span) && entry.employer && entry.title->wording.has(WordTerm::joining) &&
        !entry.title->wording.ends_with(WordTerm::title) && employer_evidence(span) < strong) {
        return true;
    }
    // After "Acme, Leeds: Manager" nothing is left for a tail to be.
    const auto employer = entry.choice.reading.employer;
    const bool is_last_of_all = employer && *employer + 2 < index && continues_line(history, *employer + 1) &&
                                is_place_among(history.spans, *employer + 1) &&
                                history.spans[*employer].at.line == span.at.line;
    const bool is_loose = span.joint == Joint::comma || span.joint == Joint::dash || span.joint == Joint::slash ||
                          span.joint == Joint::colon;
    // "Director, Marketing, Acme" needs its field; in "Team Manager, Children's Services, Acme" that is a unit.
    const bool is_whole = entry.title->wording.has(WordTerm::field) && span.joint == Joint::comma;
    const bool is_unit =
        span.wording.starts_with(WordTerm::unit) || span.wording.ends_with(WordTerm::unit) ||
        (entry.choice.reading.employer == index + 1 && continues_line(history, index + 1) &&
         history.spans[index + 1].joint == Joint::comma && (is_whole || span.wording.has(WordTerm::unit)));
    const bool employer_is_elsewhere = is_apart_from_employer(history, entry, index);
    const bool is_scope = is_territory(history, entry, index) ||
                          (span.wording.size() > 1 && entry.title->wording.ends_with(WordTerm::overseer));
    const bool is_comment =
        starts_lower_case(span.text) && !starts_lower_case(entry.title->text) && !is_department(span);
    const bool is_firm = employer_evidence(span) >= strong && !is_line_of_work(span) &&
                         history.evidence[index].employer > 1 &&
                         !(is_one_word_after_comma(span) && span.wording.is(WordTerm::organisation));
    // "Director" alone says too little: of what, the rest tells.
    const bool is_bare = entry.title->wording.is(WordTerm::overseer) && (employer_is_elsewhere || !entry.employer);
    return is_loose && (!is_unit || is_bare) && !is_comment && !is_firm &&
           (is_department(span) ||
            ((employer_is_elsewhere || !entry.employer) && span.wording.has({WordTerm::field, WordTerm::title})) ||
            (!entry.employer && is_scope) || is_last_of_all ||
            (employer_is_elsewhere && (span.joint != Joint::comma || has_place_elsewhere(history, entry, span) ||
                                       is_scope || is_line_of_work(span))) ||
            (span.in_brackets && entry.title->text.ends_with(')')));
}

}  // namespace rolecall::builtin
