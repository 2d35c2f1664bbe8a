#include "agent/builtin/missed_jobs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "agent/builtin/strays.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// Whether the person was in a listed job or at school for some of this time.
bool is_accounted_for(const DateRange& range, const Outline& outline) {
    constexpr std::size_t most_ranges = 200;
    return std::ranges::any_of(
        std::span(outline.dates).first(std::min(outline.dates.size(), most_ranges)), [&](const DateRange& other) {
            const bool is_occupation =
                other.in_work_history ||
                (other.heads_entry && section_at(outline.sections, other.start.line).kind == SectionKind::education);
            return is_occupation && (overlap(other, range) || spans_over(other, range));
        });
}

/// "Promoted to supervisor in 2019", where no role starts in that year.
bool tells_of_new_job(const Cv& cv, const DateRange& range, const std::set<int>& start_years) {
    const Wording& own = cv.wording(range.start.line);
    return range.start.date && !start_years.contains(range.start.date->year) && own.has(WordTerm::title) &&
           (own.has(CueTerm::promoted) || states_job(own));
}

/// Whether a range that is in no entry may date a job all the same.
bool may_date_job(const Cv& cv, const DateRange& range) {
    const Section& section = section_at(cv.outline.sections, range.start.line);
    const int line = range.start.line;
    const Wording& own = cv.wording(line);
    if (section.kind == SectionKind::work || section.kind == SectionKind::volunteering) {
        return own.has(WordTerm::title) && !own.has({WordTerm::honour, WordTerm::product}) &&
               (range.shape != RangeShape::open || range.end);
    }
    const auto names_study = [&](int number) {
        return number <= section.last_line && number >= section.first_line &&
               cv.wording(number).has({WordTerm::school, WordTerm::degree});
    };
    if (!range.heads_entry || own.has(WordTerm::honour)) {
        return false;
    }
    if (section.kind == SectionKind::education) {
        return own.has(WordTerm::title) && !names_study(line) && !names_study(line + 1);
    }
    const Wording heading(std::string_view(cv.line(section.first_line).text).substr(0, section.heading_end));
    const bool may_list_posts =
        section.kind != SectionKind::projects &&
        (section.kind != SectionKind::other ||
         heading.has({HeadingTerm::activities, HeadingTerm::within_entry, HeadingTerm::summary}));
    if (reads_as_job(range, cv, section.first_line, section.last_line)) {
        return may_list_posts || !is_accounted_for(range, cv.outline);
    }
    // A job in unknown words, under a heading that was missed, still shows as time that nothing else fills.
    const auto [start, end] = values_of(range);
    return start.year < end.year && !names_study(line) && !names_study(line + 1) && !names_study(line - 1) &&
           section.kind != SectionKind::projects && !is_accounted_for(range, cv.outline);
}

}  // namespace

void doubt_unread_lines(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts) {
    for (const auto index : strays_of(history, entries)) {
        const Span& span = history.spans[index];
        if (!is_career_break(span)) {
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" looks like the head of an entry, but is in no role.", span.text)});
        }
    }
    std::set<RangeValues> read;
    std::set<int> starts;
    for (const auto& entry : entries) {
        if (entry.range() != nullptr) {
            read.insert(values_of(*entry.range()));
            starts.insert(values_of(*entry.range()).first.year);
        }
    }
    for (const auto& range : history.cv.outline.dates) {
        if (!range.in_work_history &&
            (range.shape != RangeShape::lone || tells_of_new_job(history.cv, range, starts)) &&
            !read.contains(values_of(range)) && may_date_job(history.cv, range)) {
            doubts.push_back(
                {range.start.line, fmt::format("\"{}\" may date a job that is in no role.", range.written)});
        }
    }
}

}  // namespace rolecall::builtin
