#include "reader/analysis.hpp"

#include <algorithm>

#include "reader/citations.hpp"
#include "reader/confidence.hpp"
#include "reader/contact.hpp"
#include "reader/education.hpp"
#include "reader/entries/date_flags.hpp"
#include "reader/entries/links.hpp"
#include "reader/entries/role_dates.hpp"
#include "reader/entries/roles.hpp"
#include "reader/lists.hpp"
#include "reader/person_name.hpp"

namespace rolecall::builtin {
namespace {

/// A CV has a work history or an education. A letter, a bill or a job advertisement may mention either.
bool is_cv(const Zones& zones, const Submission& submission) {
    const ReaderInput& cv = zones.cv;
    const auto letter_lines =
        std::ranges::count_if(cv.wordings, [](const Wording& line) { return line.has(CueTerm::letter); });
    const bool has_dated_role =
        std::ranges::any_of(submission.roles, [](const CitedRole& role) { return !role.start.empty(); });
    const bool has_heading =
        has_section(cv.outline, SectionKind::work) || has_section(cv.outline, SectionKind::education) ||
        (!submission.education.empty() &&
         std::ranges::any_of(zones.lines, [](const LineScores& line) { return line.most[Label::any] > 0.5; }));
    const auto ranges = std::ranges::count_if(
        cv.outline.dates, [](const DateRange& range) { return range.heads_entry && range.shape != RangeShape::lone; });
    return letter_lines >= 2 ? has_heading && has_dated_role : has_heading || has_dated_role || ranges > 1;
}

/// The corpus marks a town with its region or without. A record is of more use with it.
Span with_region(const Tokens& tokens, Span city) {
    static const std::uint64_t regions = classes_of({WordTerm::region, WordTerm::region_code});
    if (const Token& last = tokens[city.end() - 1]; city.tail.empty() && (last.after & separators) == comma) {
        const Range next = tokens.segments[last.segment + 1];
        while (city.head.end < next.end && (tokens[city.head.end].classes & regions) != 0 &&
               tokens[city.head.end].shape != Shape::lower) {
            ++city.head.end;
        }
    }
    return city;
}

/// Everything but the record's confidence.
void submit(Analysis& analysis, Scorer& scorer) {
    auto& [cv, zones, history, names, submission] = analysis;
    submission = {};
    const NameChoice name = choose_name(zones, names);
    submission.person.name = name.name == nullptr ? "" : text_of(zones, *name.name);
    read_contact(cv, name.name == nullptr ? 0 : zones.tokens[name.name->head.first].at.line, submission);
    if (const Span* city = likeliest_span(history.spans, Label::city); city != nullptr && city->probability > 0.3) {
        submission.person.location = text_of(zones, with_region(zones.tokens, *city));
    }
    cite_roles(history, submission);
    submission.education = read_education(zones, history.spans);
    if (!is_cv(zones, submission)) {
        submission = {.is_cv = false};
        return;
    }
    cite_lists(zones, history.spans, submission);
    if (auto flag = flag_about_dates(history)) {
        submission.doubts.push_back(std::move(*flag));
    }
    score_person(history, name, scorer, submission.person);
}

}  // namespace

Analysis::Analysis(const Document& document, const Outline& outline, const Model& model)
    : cv(document, outline), zones(cv, model), history(zones) {}

void Analysis::run(Stage stage, Scorer& scorer) {
    switch (stage) {
        case Stage::spans:
            history.spans = score_spans(zones, scorer);
            break;
        case Stage::names:
            names = score_names(zones, history.spans, scorer);
            break;
        case Stage::dates:
            score_dates(history, scorer);
            break;
        case Stage::links:
            score_links(history, scorer);
            break;
        case Stage::relinks:
            rescore_links(history, scorer);
            break;
        case Stage::roles:
            score_roles(history, scorer);
            break;
        case Stage::entries:
            score_entries(history, scorer);
            submit(*this, scorer);
            break;
        case Stage::record:
            if (submission.is_cv) {
                score_record(history, choose_name(zones, names), scorer, submission);
            }
            break;
    }
}

void Analysis::run_all(Scorer& scorer) {
    tag(zones, scorer.model().tagger);
    for (const Stage stage : stages) {
        run(stage, scorer);
    }
}

}  // namespace rolecall::builtin
