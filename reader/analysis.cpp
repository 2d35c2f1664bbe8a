#include "reader/analysis.hpp"

#include <algorithm>

#include "reader/citations.hpp"
#include "reader/confidence.hpp"
#include "reader/contact.hpp"
#include "reader/education.hpp"
#include "reader/entries/context_signs.hpp"
#include "reader/entries/links.hpp"
#include "reader/entries/role_dates.hpp"
#include "reader/entries/roles.hpp"
#include "reader/entries/warning_signs.hpp"
#include "reader/person_name.hpp"

namespace rolecall::builtin {
namespace {

/// A CV has a work history or an education. A letter, a bill or a job advertisement may mention either.
bool is_cv(const Cv& cv, const Submission& submission) {
    const auto letter_lines =
        std::ranges::count_if(cv.wordings, [](const Wording& line) { return line.has(CueTerm::letter); });
    const bool has_dated_role =
        std::ranges::any_of(submission.roles, [](const CitedRole& role) { return !role.start.empty(); });
    const bool has_heading =
        has_section(cv.outline, SectionKind::work) || has_section(cv.outline, SectionKind::education);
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

void add_warning_signs(const History& history, std::vector<Doubt>& doubts) {
    constexpr std::size_t most_doubts = 20;
    std::ranges::move(signs_of_unread_jobs(history), std::back_inserter(doubts));
    for (int index = 0; index < std::ssize(history.entries); ++index) {
        if (history.entries[index].is_role) {
            std::ranges::move(signs_of_no_job(history, history.entries[index]), std::back_inserter(doubts));
            std::ranges::move(signs_of_misreading(history, index), std::back_inserter(doubts));
        }
    }
    std::ranges::move(signs_in_context(history), std::back_inserter(doubts));
    doubts.resize(std::min(doubts.size(), most_doubts));
}

/// The first doubt about a line is the one to read; the rest follow from it.
void keep_one_doubt_a_line(std::vector<Doubt>& doubts) {
    std::ranges::stable_sort(doubts, {}, &Doubt::line);
    doubts.erase(std::ranges::unique(doubts, {}, &Doubt::line).begin(), doubts.end());
}

/// Everything but the record's confidence.
void submit(Analysis& analysis, Scorer& scorer) {
    auto& [cv, zones, skills, words, history, names, submission] = analysis;
    submission = {};
    const NameChoice name = choose_name(zones, names);
    submission.person.name = name.name == nullptr ? "" : text_of(zones, *name.name);
    read_contact(cv, name.name == nullptr ? 0 : zones.tokens[name.name->head.first].at.line, submission);
    if (const Span* city = likeliest_span(history.spans, Label::city); city != nullptr && city->probability > 0.3) {
        submission.person.location = text_of(zones, with_region(zones.tokens, *city));
    }
    cite_roles(history, submission);
    if (!is_cv(cv, submission)) {
        submission = {.is_cv = false};
        return;
    }
    submission.education = read_education(zones, history.spans);
    submission.skills = cite_skills(zones, skills);
    add_warning_signs(history, submission.doubts);
    keep_one_doubt_a_line(submission.doubts);
    score_person(history, name, scorer, submission.person);
}

}  // namespace

Analysis::Analysis(const Document& document, const Outline& outline, const Model& model)
    : cv(document, outline), zones(cv, model), history(zones) {}

void Analysis::run(Stage stage, Scorer& scorer) {
    switch (stage) {
        case Stage::headings:
            score_headings(zones, scorer);
            break;
        case Stage::lines:
            score_lines(zones, scorer);
            break;
        case Stage::lists:
            score_lists(zones, skills, scorer);
            break;
        case Stage::skills:
            score_skills(zones, skills, scorer);
            break;
        case Stage::words:
            words = score_words(zones, scorer);
            break;
        case Stage::spans:
            history.spans = score_spans(zones, words, scorer);
            break;
        case Stage::respans:
            rescore_spans(zones, history.spans, scorer);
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
            score_entries(history, words, scorer);
            submit(*this, scorer);
            break;
        case Stage::record:
            if (submission.is_cv) {
                score_record(history, words, choose_name(zones, names), scorer, submission);
            }
            break;
    }
}

}  // namespace rolecall::builtin
