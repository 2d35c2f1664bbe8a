#include "reader/doubts/unexplained.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

bool is_agency_name(const Span& span) {
    return span.wording.has({WordTerm::agency, WordTerm::staffing});
}

/// "Vision Lab, UMass Amherst": after what may be a unit stands a name that is no plain town.
bool may_be_parent(const Span& unit, const Span& span) {
    const bool is_unit =
        (unit.wording.ends_with({WordTerm::institute, WordTerm::unit}) || unit.wording.starts_with(WordTerm::field)) &&
        unit.wording.is_known(0) && !has_legal_form(unit) && unit.hint == Hint::none &&
        !unit.wording.has(WordTerm::employer);
    const bool is_acronym = span.look.capitals && !unit.look.capitals && span.text.size() > 2 && span.text.size() < 7 &&
                            !has_legal_form(unit);
    return span.joint == Joint::comma && (is_acronym || (is_unit && !is_one_word_after_comma(span)));
}

/// "Victoria Centre" may be where a firm has its shop; "Victoria Ltd" may not.
bool may_be_site(const Span& span) {
    return !has_legal_form(span) && !span.wording.has({WordTerm::employer, WordTerm::school});
}

/// Words in lower case that lead to no other firm: "nights" and "a Halden company", but not "lent by Crewline".
bool is_comment(const Span& span) {
    const Wording& wording = span.wording;
    if (!starts_lower_case(span.text) || wording.has({WordTerm::agency, CueTerm::promoted}) || has_legal_form(span)) {
        return false;
    }
    const bool ends_as_name = wording.size() > 2 && wording.ends_with(WordTerm::organisation) &&
                              !starts_lower_case(span.word(wording.size() - 2));
    const auto capitalised = std::ranges::count_if(
        std::views::iota(std::size_t{0}, wording.size()),
        [&](std::size_t place) { return !starts_lower_case(span.word(place)) && !has_digit(span.word(place)); });
    if ((ends_as_name || capitalised > 2) && !wording.covers(0, WordTerm::joining)) {
        return false;
    }
    for (std::size_t place = 1; place < wording.size(); ++place) {
        const bool follows_cue = wording.length_before(place, {CueTerm::with, CueTerm::via, DateTerm::from}) > 0 &&
                                 span.word(place - 1) != "a";
        const bool may_be_name = !starts_lower_case(span.word(place)) && !has_digit(span.word(place)) &&
                                 (!wording.is_known(place) || wording.covers(place, WordTerm::employer));
        if (follows_cue && may_be_name) {
            return false;
        }
    }
    return true;
}

/// By its own words and its place, whatever the employer is.
bool is_no_employer(const History& history, const Entry& entry, std::size_t index) {
    const Span& span = history.spans[index];
    const bool is_grade =
        (span.joint == Joint::bracket || is_one_word_after_comma(span) || span.wording.starts_with(WordTerm::grade)) &&
        index - 1 == entry.choice.reading.title && has_digit(span.text);
    const bool is_terms = span.wording.ends_with(type_terms.with(DateTerm::duration));
    const bool is_address = (span.wording.has(WordTerm::street) && has_digit(span.text)) ||
                            (continues_line(history, index + 1) && is_region(history.spans[index + 1]));
    const bool is_unlike_one =
        !starts_lower_case(span.text) && employer_evidence(span) < some_sign && history.evidence[index].employer < -3;
    return is_grade || is_terms || is_address || is_unlike_one || is_part_of_employer(history, entry, index) ||
           span.is_labelled || span.leads_prose || is_department(span) || is_subheading(span) || is_comment(span);
}

/// "Conseillère, relations de travail": more words than the title has, and no unit's.
bool may_be_most_of_title(const History& history, const Entry& entry, std::size_t index) {
    const Span& span = history.spans[index];
    return index - 1 == entry.choice.reading.title && span.joint == Joint::comma &&
           span.wording.size() > entry.title->wording.size() &&
           !span.wording.has(type_terms.with({WordTerm::unit, WordTerm::institute, DateTerm::duration})) &&
           !span.leads_prose && !is_place_among(history.spans, index) &&
           !(is_department(span) && entry.choice.reading.employer == index + 1);
}

bool is_explained(const History& history, const Entry& entry, std::size_t index, const Witnesses& witnesses) {
    const Span& span = history.spans[index];
    const Reading& reading = entry.choice.reading;
    if (may_be_most_of_title(history, entry, index)) {
        return false;
    }
    if (is_no_employer(history, entry, index)) {
        return true;
    }
    if (!entry.employer || !reading.employer) {
        return true;  // The entry is doubted for that, or takes its employer from a heading.
    }
    if (entry.employer->hint == Hint::client && !entry.agency && index < *reading.employer) {
        return false;  // It may be the agency.
    }
    const bool follows_employer = index > *reading.employer;
    const bool is_aside = follows_employer && (span.joint == Joint::bracket || span.joint == Joint::slash);
    if (is_agency_name(span) || (is_aside && is_agency_name(*entry.employer))) {
        return false;  // One of the two may be a client.
    }
    if (entry.employer->is_labelled && span.joint == Joint::cell && employer_evidence(span) < some_sign) {
        return true;  // One more field of a form.
    }
    // In "Analyst, Capital Markets, Kestrel" the last name is as likely the firm as its town.
    const bool follows_field = is_line_of_work(*entry.employer) && entry.employer->joint == Joint::comma &&
                               span.joint == Joint::comma && !is_place_among(history.spans, index);
    if (index == *reading.employer + 1 && (follows_field || may_be_parent(*entry.employer, span))) {
        return false;
    }
    const bool repeats_pattern = reading.support >= 2 && (witnesses.employers > 0 || witnesses.places > 0);
    if (is_aside) {
        return !starts_lower_case(span.text) && (span.joint == Joint::bracket || repeats_pattern);
    }
    // A town follows its employer, and has no word of an organisation. One word may also be a title's field.
    const bool may_be_town = follows_employer && !starts_lower_case(span.text) &&
                             (employer_evidence(span) < some_sign || is_one_word_after_comma(span));
    const bool is_sure = has_own_employer(history, entry);
    return (may_be_town && (is_sure || repeats_pattern || opens_line_as_name(history, *reading.employer))) ||
           (is_sure && is_one_word_after_comma(span) &&
            (follows_employer || span.wording.is_known(0) || !may_be_site(*entry.employer)));
}

/// A few words of prose between the employer and the dates may name an agency all the same.
bool is_aside_with_name(const Entry& entry, const Span& span) {
    constexpr std::size_t most_words = 7;
    constexpr std::size_t longest_town = 24;
    return span.is_prose && entry.employer && span.at.line == entry.employer->last_line && span.hint == Hint::none &&
           span.wording.size() <= most_words && span.at.begin >= entry.employer->at.end &&
           span.at.begin <= entry.employer->at.end + longest_town && starts_lower_case(span.text) && !is_comment(span);
}

}  // namespace

void doubt_unexplained(const History& history, const Entry& entry, const Witnesses& witnesses,
                       std::vector<Doubt>& doubts) {
    const auto doubt = [&](const Span& span) {
        doubts.push_back({span.at.line, fmt::format("It is unclear what \"{}\" is to this role.", span.text)});
    };
    for (const auto unread : entry.unread) {
        if (!is_explained(history, entry, unread, witnesses)) {
            doubt(history.spans[unread]);
        }
    }
    for (std::size_t index = entry.first; index <= entry.last; ++index) {
        const Span& span = history.spans[index];
        const bool tells_of_promotion = span.is_prose && span.wording.starts_with(CueTerm::promoted) &&
                                        !span.wording.has(CueTerm::other_job) &&
                                        span.wording.ends_with(WordTerm::title);
        if (tells_of_promotion || is_aside_with_name(entry, span)) {
            doubt(span);
        }
    }
}

}  // namespace rolecall::builtin
