#include "agent/builtin/evidence.hpp"

#include <algorithm>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

std::string_view word_at(const Span& span, std::size_t place) {
    const Word& word = span.wording.words()[place];
    return std::string_view(span.text).substr(word.begin, word.end - word.begin);
}

template <class Test>
bool all_words(const Span& span, Test test) {
    for (std::size_t place = 0; place < span.wording.size(); ++place) {
        if (!test(place)) {
            return false;
        }
    }
    return span.wording.size() > 0;
}

bool has_legal_form(const Span& span) {
    const Wording& wording = span.wording;
    for (std::size_t end = 2; end <= wording.size(); ++end) {
        const auto length = wording.length_before(end, WordTerm::legal_form);
        // Two letters may be anything, unless they close the name.
        if (length > 0 && length < end && (end == wording.size() || word_at(span, end - 1).size() > 2)) {
            return true;
        }
    }
    return false;
}

/// Whether a title's noun is what the span is about: "Sales Manager II", "Head of Sales", "Responsable Marketing".
double title_noun_evidence(const Wording& wording) {
    double best = 0;
    for (std::size_t end = 1; end <= wording.size(); ++end) {
        const auto length = wording.length_before(end, WordTerm::title);
        if (length == 0 || wording.covers(end - 1, {WordTerm::employer, WordTerm::product})) {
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
        const bool has_field = wording.covers(next, WordTerm::field) || wording.ends_with(WordTerm::field);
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
        count += starts_word && starts_lower_case(word_at(span, place)) && !is_small ? 1 : 0;
    }
    return count;
}

bool is_self_employment(const Span& span) {
    return span.wording.consists_of({WordTerm::self_employed, WordTerm::joining}) &&
           span.wording.has(WordTerm::self_employed);
}

/// "Keene NH", "Bendigo VIC 3550" or "Mill Road", after something else on its line.
bool is_town_by_its_code(const Span& span) {
    const Wording& wording = span.wording;
    const std::size_t size =
        wording.size() - (wording.size() > 2 && starts_with_digit(wording.words().back().folded) ? 1 : 0);
    const bool follows =
        span.joint == Joint::comma || span.joint == Joint::dash || span.cell > 0 || size < wording.size();
    if (size < 2 || size > 4 || !follows ||
        wording.has({WordTerm::employer, WordTerm::organisation, WordTerm::title, WordTerm::field})) {
        return false;
    }
    const bool is_country = wording.covers(size - 1, WordTerm::legal_form) || word_at(span, size - 1) == "US" ||
                            word_at(span, size - 1) == "GB";
    return (wording.covers(size - 1, WordTerm::region_code) && is_upper_case(word_at(span, size - 1)) && !is_country &&
            !span.look.capitals) ||
           (span.joint == Joint::comma && wording.ends_with(WordTerm::street));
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
    if (after != nullptr && after->hint == Hint::employer && !after->is_labelled && span.hint == Hint::none) {
        evidence = {evidence.title + 3, evidence.employer - 3};
    }
    const bool is_plain = span.hint == Hint::none && organisation_evidence(span) == 0;
    const bool follows_name = before != nullptr && !before->in_brackets && !is_remark(*before) &&
                              title_evidence(*before) < 0.1 && !is_department(*before) && !is_place(*before) &&
                              before->hint != Hint::title;
    if (is_plain && follows_name) {
        evidence.employer -= 2.5;  // After an employer stands its town.
    }
    const bool is_town_like = is_plain || (follows_name && span.wording.size() == 1 && span.hint == Hint::none);
    if (after != nullptr && is_same_cell(*after) && is_region(*after) && is_town_like) {
        evidence.employer -= is_plain ? 0 : 5;
        evidence = {evidence.title - 2, evidence.employer - 2};
    } else if (after != nullptr && is_place_among(spans, index + 1)) {
        evidence.employer += 1;
    }
}

}  // namespace

bool is_region(const Span& span) {
    const auto is_code = [&](std::size_t place) {
        return span.wording.covers(place, WordTerm::region_code) && is_upper_case(word_at(span, place));
    };
    return span.wording.has({WordTerm::region, WordTerm::region_code}) && all_words(span, [&](std::size_t place) {
               return span.wording.covers(place, WordTerm::region) || is_code(place) ||
                      starts_with_digit(word_at(span, place));
           });
}

bool is_place(const Span& span) {
    const Wording& wording = span.wording;
    if (span.hint == Hint::place || is_region(span)) {
        return true;
    }
    if (wording.size() > 1 && wording.has(WordTerm::street) &&
        std::ranges::any_of(span.text, [](char c) { return c >= '0' && c <= '9'; })) {
        return !wording.has({WordTerm::legal_form, WordTerm::title, WordTerm::organisation});
    }
    if (is_town_by_its_code(span)) {
        return true;
    }
    return wording.has({WordTerm::town, WordTerm::region}) && all_words(span, [&](std::size_t place) {
               const auto word = word_at(span, place);
               const bool is_postcode = word.find_first_of("0123456789") != std::string_view::npos;
               return wording.covers(place, {WordTerm::town, WordTerm::region, WordTerm::place_filler}) ||
                      is_postcode ||
                      (place > 0 && wording.covers(place, WordTerm::joining) &&
                       wording.covers(0, {WordTerm::town, WordTerm::region})) ||
                      (place > 0 && wording.covers(place, WordTerm::region_code) && is_upper_case(word));
           });
}

bool is_remark(const Span& span) {
    const Wording& wording = span.wording;
    const Terms types{TypeTerm::full_time,  TypeTerm::part_time, TypeTerm::contract,
                      TypeTerm::internship, TypeTerm::freelance, TypeTerm::volunteer};
    const bool is_type = wording.consists_of(types) && !wording.has({WordTerm::title, WordTerm::self_employed});
    const bool has_figure = span.text.find_first_of("0123456789") != std::string::npos ||
                            wording.has({DateTerm::duration, DateTerm::open_end, DateTerm::since}) ||
                            starts_lower_case(span.text);
    return is_type || span.text.starts_with("http") || span.text.starts_with("www.") ||
           span.text.find('@') != std::string::npos || all_words(span, [&](std::size_t place) {
               const auto word = word_at(span, place);
               return has_figure && (word.find_first_not_of("0123456789") == std::string_view::npos ||
                                     wording.covers(place, {DateTerm::duration, DateTerm::open_end, DateTerm::since,
                                                            DateTerm::from, WordTerm::joining}));
           });
}

bool is_subheading(const Span& span) {
    const Terms nouns{HeadingTerm::work, HeadingTerm::within_entry, HeadingTerm::volunteering, LabelTerm::other};
    return (span.wording.ends_with({HeadingTerm::work, HeadingTerm::within_entry}) &&
            !span.wording.ends_with(WordTerm::organisation)) ||
           (span.wording.has(nouns) &&
            span.wording.consists_of({HeadingTerm::work, HeadingTerm::within_entry, HeadingTerm::volunteering,
                                      LabelTerm::other, HeadingTerm::filler, WordTerm::joining}));
}

bool is_career_break(const Span& span) {
    return span.wording.has(WordTerm::career_break) && !span.wording.has({WordTerm::title, TypeTerm::contract});
}

bool is_degree(const Span& span) {
    const Wording& wording = span.wording;
    if (wording.ends_with(WordTerm::study) &&
        wording.length_before(wording.size(), {WordTerm::title, WordTerm::organisation}) < 2 &&
        !(wording.size() > 1 && wording.covers(0, WordTerm::title) && wording.covers(1, WordTerm::joining))) {
        return true;
    }
    const auto length = wording.length_at(0, WordTerm::degree);
    const bool is_job = (wording.ends_with(WordTerm::title) && length < wording.size() && length < 2) ||
                        (wording.starts_with(WordTerm::rank) && wording.words().back().folded.size() == 2);
    return wording.has(WordTerm::degree) && !is_job && !is_region(span) &&
           !(wording.size() > 1 && wording.consists_of(WordTerm::field) && span.text.find('&') != std::string::npos) &&
           (length > 0 || !wording.has(WordTerm::title));
}

bool is_department(const Span& span) {
    const Wording& wording = span.wording;
    const bool is_unit =
        (wording.starts_with(WordTerm::unit) || wording.ends_with(WordTerm::unit)) && !has_legal_form(span);
    return is_unit || wording.consists_of({WordTerm::field, WordTerm::joining, WordTerm::grade});
}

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
    if (wording.has(WordTerm::honour) && !wording.ends_with(WordTerm::title)) {
        return -1;
    }
    if (wording.is({TypeTerm::internship, TypeTerm::volunteer, TypeTerm::contract}) && span.joint == Joint::bar) {
        return 2.5;  // As likely the terms of a job as its title.
    }
    const bool is_deed = wording.starts_with(WordTerm::verb) &&
                         !wording.covers(0, {WordTerm::title, WordTerm::field}) && wording.covers(1, WordTerm::joining);
    const double noun = is_deed ? 0 : title_noun_evidence(wording);
    double evidence =
        noun - (has_legal_form(span) ? 5 : 0) +
        (wording.starts_with(WordTerm::rank) && (noun >= 4 || !wording.covers(0, WordTerm::title)) ? 1 : 0);
    if (noun == 0) {
        evidence +=
            (wording.has(WordTerm::field) ? 0 : -1) - organisation_evidence(span) / 2 - (is_place(span) ? 5 : 0);
        evidence += wording.starts_with(WordTerm::rank) && wording.covers(0, WordTerm::grade) ? 3 : 0;
        evidence += wording.ends_with(WordTerm::doer) && wording.size() <= 3 ? 1.2 : 0;
        evidence += is_degree(span) ? 4 : -0.5 * stray_lower_words(span);
    }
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
