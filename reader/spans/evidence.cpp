#include "reader/spans/evidence.hpp"

#include <algorithm>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// Whether a title's noun is what the span is about: "Sales Manager II", "Head of Sales", "Responsable Marketing".
double title_noun_evidence(const Wording& wording) {
    // "The Drover" is an inn, and "Office of the Mayor" an employer.
    if (wording.starts_with(WordTerm::article) ||
        (wording.starts_with(WordTerm::unit) && wording.covers(1, WordTerm::joining) &&
         !wording.covers(0, WordTerm::title))) {
        return 0;
    }
    double best = 0;
    for (std::size_t end = 1; end <= wording.size(); ++end) {
        const auto length = wording.length_before(end, WordTerm::title);
        if (length == 0 || wording.covers(end - 1, {WordTerm::employer, WordTerm::product}) ||
            wording.length_before(end, WordTerm::organisation) > length) {
            continue;
        }
        std::size_t next = end;
        while (wording.covers(next, WordTerm::grade)) {
            ++next;
        }
        if (next == wording.size() || wording.covers(next, WordTerm::joining)) {
            return 5;
        }
        const bool ends_as_organisation =
            wording.ends_with(WordTerm::organisation) && !wording.ends_with(WordTerm::field);
        const bool has_field = wording.covers(end, {WordTerm::field, WordTerm::rank}) ||
                               wording.covers(next, WordTerm::field) || wording.ends_with(WordTerm::field);
        const double by_place =
            (has_field ? 4 : 2.5) + (!has_field && (end == length || wording.starts_with(WordTerm::rank)) ? 0.5 : 0);
        const bool is_organisation =
            ends_as_organisation || (wording.covers(next, WordTerm::organisation) && !has_field);
        best = std::max(best, by_place - (is_organisation ? 2.5 : 0));
    }
    return best;
}

double organisation_evidence(const Span& span) {
    const Wording& wording = span.wording;
    double evidence = has_legal_form(span) ? 4 : 0;
    if (wording.starts_with({WordTerm::employer, WordTerm::agency})) {
        evidence += wording.is({WordTerm::employer, WordTerm::agency}) ? 4 : 2;
    }
    const Terms nouns{WordTerm::organisation, WordTerm::school};
    if (wording.has(nouns) && !wording.consists_of({WordTerm::field, WordTerm::joining})) {
        const bool is_head =
            wording.ends_with(nouns) || (wording.starts_with(nouns) && wording.covers(1, WordTerm::joining));
        evidence += is_head || wording.has(WordTerm::school) ? 3 : 1.5;
    }
    return std::min(evidence, 6.0);
}

/// Names are capitalised, but for their small words.
int stray_lower_words(const Span& span) {
    int count = 0;
    for (std::size_t place = 0; place < span.wording.size(); ++place) {
        const auto begin = span.wording.words()[place].begin;
        const bool starts_word = begin == 0 || span.text[begin - 1] == ' ';
        const bool is_small =
            span.wording.covers(place, {WordTerm::joining, WordTerm::name_particle, WordTerm::legal_form,
                                        WordTerm::self_employed, WordTerm::employer});
        count += starts_word && starts_lower_case(span.word(place)) && !is_small ? 1 : 0;
    }
    return count;
}

/// For a title whose noun the vocabulary lacks. A degree scores too, as it stands in the title's place.
double evidence_without_noun(const Span& span) {
    const Wording& wording = span.wording;
    double evidence =
        (wording.has(WordTerm::field) ? 0 : -1) - organisation_evidence(span) / 2 - (is_place(span) ? 5 : 0);
    evidence += wording.starts_with(WordTerm::rank) && wording.covers(0, WordTerm::grade) ? 3 : 0;
    evidence += wording.ends_with(WordTerm::doer) && wording.size() <= 3 ? 1.2 : 0;
    return evidence + (is_degree(span) ? 4 : -0.5 * stray_lower_words(span));
}

/// "Software Company", but not "Acme Software Company".
bool is_trade(const Span& span) {
    return span.wording.starts_with(WordTerm::trade) ||
           (span.wording.has(WordTerm::trade) && stray_lower_words(span) > 1) ||
           (span.wording.covers(0, WordTerm::joining) && span.wording.covers(1, WordTerm::trade));
}

bool is_same_cell(const Span& span) {
    return span.joint != Joint::cell && span.joint != Joint::date;
}

Evidence hinted(const Span& span, Evidence evidence) {
    const bool is_weak = stray_lower_words(span) > 0 && organisation_evidence(span) == 0 && span.hint == Hint::employer;
    const double weight = (span.is_labelled ? 8 : 4) / (is_weak ? 2.0 : 1.0);
    switch (span.hint) {
        case Hint::none:
            return evidence;
        case Hint::title:
            return {evidence.title + weight, evidence.employer - weight};
        case Hint::employer:
            return {evidence.title - weight, is_place(span) && !span.is_labelled ? 0 : evidence.employer + weight};
        case Hint::client:
            return {ruled_out, std::max(evidence.employer, 0.0) + 8};
        case Hint::agency:
            return {ruled_out, -3};
        default:
            return {};
    }
}

/// "Skills Branch, Employment Canada" and "Vision Lab, Aldmoor University".
bool is_unit_of_next(const std::vector<Span>& spans, std::size_t index) {
    const Span& span = spans[index];
    const Span& next = spans[index + 1];
    const bool names_unit = span.wording.ends_with(WordTerm::unit) || span.wording.length_at(0, WordTerm::unit) > 0;
    return is_part_of(span, next) ||
           (next.joint == Joint::comma && names_unit && is_department(span) && !is_place_among(spans, index + 1) &&
            employer_evidence(next) > 0 && !is_one_word_after_comma(next));
}

/// What stands before "at" is a title.
bool leads_to_employer(const Span& span, const Span& next) {
    return next.hint == Hint::employer && !next.is_labelled && span.hint == Hint::none;
}

void weigh_after_title(const std::vector<Span>& spans, std::size_t index, Evidence& evidence) {
    const Span& span = spans[index];
    if (is_same_cell(span) && is_type(span) && !is_self_employment(span)) {
        evidence.title = ruled_out;  // The terms of that title.
    }
    // In "Acme | Director, Large Enterprise" bars part the fields, and a comma only the title from its scope.
    const auto is_other_field = [&](std::size_t bar, std::size_t at) {
        return bar < spans.size() && at < spans.size() && spans[bar].joint == Joint::bar && spans[at].is_name() &&
               !is_remark(spans[at]) && !is_place_among(spans, at) && employer_evidence(spans[at]) > 0;
    };
    const bool precedes_firm = is_line_of_work(span) && index + 1 < spans.size() &&
                               spans[index + 1].joint == Joint::comma && spans[index + 1].is_name() &&
                               employer_evidence(spans[index + 1]) >= strong && !is_place_among(spans, index + 1);
    if (span.joint == Joint::comma && !has_legal_form(span) &&
        (precedes_firm || is_other_field(index - 1, index - 2) || is_other_field(index + 1, index + 1))) {
        evidence.employer -= 3;
    }
}

bool may_be_firm(const Span& span, const Span* before) {
    // What comes after a plain title is no title, though it may end like one.
    const double as_title = before != nullptr && title_evidence(*before) >= strong ? 1.5 : 0.1;
    return !span.in_brackets && !is_remark(span) && title_evidence(span) < as_title && !is_department(span) &&
           !is_place(span) && span.hint != Hint::title;
}

/// What the spans on either side, within the line, say of this one.
void weigh_neighbours(const std::vector<Span>& spans, std::size_t index, Evidence& evidence) {
    const Span& span = spans[index];
    const auto neighbour = [&](std::size_t at) {
        const bool is_near = at < spans.size() && spans[at].is_name() &&
                             (spans[at].at.line == span.last_line || spans[at].last_line == span.at.line);
        return is_near ? &spans[at] : nullptr;
    };
    const Span* before = neighbour(index - 1);
    const Span* after = neighbour(index + 1);
    if (after != nullptr && leads_to_employer(span, *after)) {
        evidence = {evidence.title + 3, evidence.employer - 3};
    }
    if (before != nullptr && title_evidence(*before) >= 2.5) {
        weigh_after_title(spans, index, evidence);
    }
    const bool is_plain = span.hint == Hint::none && organisation_evidence(span) == 0;

    const bool follows_name = before != nullptr && may_be_firm(*before, neighbour(index - 2));
    if (follows_name && (is_plain || (before->hint == Hint::employer && is_one_word_after_comma(span)))) {
        evidence.employer -= 2.5;  // After an employer stands its town.
    }
    if (follows_name && span.joint == Joint::comma && span.wording.has(WordTerm::school) && !has_legal_form(*before)) {
        evidence.employer += 1;  // A laboratory or a group, and then its university.
    }
    if (after != nullptr && is_unit_of_next(spans, index)) {
        evidence.employer -= 5;
    }
    const bool is_town_like = is_plain || (follows_name && span.wording.size() == 1 && span.hint == Hint::none);
    if (after != nullptr && is_same_cell(*after) && is_region(*after) && is_town_like) {
        // A state's code nearly always follows a town; a country follows many an employer.
        const double as_town = after->wording.has(WordTerm::region) ? 1.2 : 2;
        evidence = {evidence.title - 2, evidence.employer - as_town - (is_plain ? 0 : 5)};
    } else if (after != nullptr && is_place_among(spans, index + 1)) {
        evidence.employer += 1;
    }
}

}  // namespace

bool is_place_among(const std::vector<Span>& spans, std::size_t index) {
    const Span& span = spans[index];
    const bool region_follows =
        index + 1 < spans.size() && spans[index + 1].joint == Joint::comma && is_region(spans[index + 1]);
    return span.is_name() && (is_place(span) || (region_follows && span.wording.size() <= 3 &&
                                                 organisation_evidence(span) < 4 && title_evidence(span) < strong));
}

double title_evidence(const Span& span) {
    const Wording& wording = span.wording;
    if (is_career_break(span)) {
        return 7;
    }
    if (is_self_employment(span)) {
        return 1.5;
    }
    if ((wording.has(WordTerm::honour) || is_trade(span)) && !wording.ends_with(WordTerm::title)) {
        return -1;
    }
    if (wording.is({TypeTerm::internship, TypeTerm::volunteer, TypeTerm::contract}) && span.joint == Joint::bar) {
        return 2.5;  // As likely the terms of a job as its title.
    }
    const bool is_deed =
        wording.starts_with(WordTerm::verb) && wording.covers(1, WordTerm::joining) &&
        (!wording.covers(0, {WordTerm::title, WordTerm::field}) || wording.length_at(0, WordTerm::verb) > 1);
    const double noun = is_deed ? 0 : title_noun_evidence(wording);
    double evidence =
        noun - (has_legal_form(span) ? 5 : 0) +
        (wording.starts_with(WordTerm::rank) && (noun >= 4 || !wording.covers(0, WordTerm::title)) ? 1 : 0);
    evidence += noun == 0 ? evidence_without_noun(span) : 0;
    return evidence - (wording.size() > 9 ? 2 : 0) -
           (wording.has(WordTerm::sentence) && stray_lower_words(span) > 1 ? 2 : 0);
}

double employer_evidence(const Span& span) {
    if (is_self_employment(span)) {
        return 3;
    }
    const double organisation = organisation_evidence(span);
    const double noun = title_noun_evidence(span.wording);
    double evidence = 1 + (noun >= 4 && !has_legal_form(span) ? organisation / 3 : organisation) - noun;
    evidence -= is_place(span) && !span.wording.is(WordTerm::employer) ? 6 : 0;
    evidence -= is_department(span) ? 3.2 : 0;
    evidence -= span.wording.starts_with(WordTerm::name_affix) && span.wording.size() > 1 && organisation == 0 ? 2 : 0;
    evidence -= is_career_break(span) ? 6 : 0;
    evidence -= is_trade(span) ? 5 : 0;
    evidence -= is_subheading(span) && organisation == 0 ? 4 : 0;
    evidence -= span.wording.starts_with(WordTerm::verb) && organisation < 4 ? 2 : 0;
    return evidence - std::min(stray_lower_words(span), 3) * (organisation > 3 ? 0.7 : 1.3);
}

std::vector<Evidence> evidence_for(const std::vector<Span>& spans) {
    std::vector<Evidence> all(spans.size());
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const Span& span = spans[index];
        if (!span.is_name() || span.text.empty() || is_remark(span)) {
            continue;
        }
        Evidence evidence{title_evidence(span), employer_evidence(span)};
        weigh_neighbours(spans, index, evidence);
        const double aside = (span.in_brackets ? 2.5 : 0) + (span.leads_prose && !span.look.bold ? 2 : 0);
        all[index] = hinted(span, {evidence.title - aside + (span.in_brackets && evidence.title >= 5 ? 1 : 0),
                                   evidence.employer - aside});
    }
    return all;
}

}  // namespace rolecall::builtin
