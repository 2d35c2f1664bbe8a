#include "record/outline/outline.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "record/outline/dates.hpp"
#include "record/outline/emails.hpp"
#include "record/outline/entry_dates.hpp"
#include "record/outline/others.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/prose.hpp"
#include "record/outline/sections.hpp"

namespace rolecall {

namespace {

/// With no heading to go by, the ranges that share a section with a job are jobs too, whatever their words.
void include_neighbours_of_jobs(Outline& outline, bool has_work_section) {
    std::set<const Section*> with_jobs;
    for (const auto& range : work_history_dates(outline)) {
        const Section& section = section_at(outline.sections, range.start.line);
        if (!has_work_section || section.kind == SectionKind::unknown) {
            with_jobs.insert(&section);
        }
    }
    for (auto& range : outline.dates) {
        const bool is_neighbour = range.heads_entry && range.shape != RangeShape::lone &&
                                  with_jobs.contains(&section_at(outline.sections, range.start.line));
        range.in_work_history = range.in_work_history || is_neighbour;
    }
}

}  // namespace

Outline outline_of(const Document& document, PartialDate as_of) {
    const WordedLines lines = worded_lines(document);
    Outline outline{.dates = dates::find_ranges(document, lines.wordings, as_of)};
    const DateRange* previous = nullptr;
    // In a list whose items open with their dates, a lone year heads an entry as the ranges do.
    const DateRange* item = nullptr;
    const auto opens_item = [&](const DateRange& range) {
        return is_bullet(lines.line(range.start.line).text) && range.ranges.front().begin == bullet_mark.size();
    };
    for (auto& range : outline.dates) {
        const bool is_listed =
            previous != nullptr && previous->heads_entry && are_listed_together(*previous, range, lines);
        const bool is_next_item = opens_item(range) && item != nullptr &&
                                  lines.line(item->start.line).indent == lines.line(range.start.line).indent;
        range.heads_entry = is_listed || is_next_item || heads_entry(range, lines);
        if (range.heads_entry) {
            item = opens_item(range) ? &range : nullptr;
        }
        previous = &range;
    }
    // "20x faster" and "Model 201x" are no template's dates.
    std::erase_if(outline.dates, [](const DateRange& range) {
        return range.shape == RangeShape::lone && !range.start.date && !range.heads_entry;
    });
    outline.sections = find_sections(lines, outline.dates);
    const auto section_of = [&](const DateRange& range) -> const Section& {
        return section_at(outline.sections, range.start.line);
    };
    const bool has_work_section = std::ranges::any_of(outline.dates, [&](const DateRange& range) {
        return range.heads_entry && section_of(range).kind == SectionKind::work;
    });
    for (auto& range : outline.dates) {
        range.in_work_history = is_in_work_history(range, lines, section_of(range), has_work_section);
    }
    include_neighbours_of_jobs(outline, has_work_section);
    outline.emails = find_emails(lines);
    outline.numbers = find_numbers(lines, outline.dates);
    outline.others = find_others(lines, outline);
    outline.second_cv = find_second_cv(lines, outline);
    return outline;
}

std::vector<DateRange> work_history_dates(const Outline& outline) {
    std::vector<DateRange> ranges;
    std::ranges::copy_if(outline.dates, std::back_inserter(ranges), &DateRange::in_work_history);
    return ranges;
}

bool has_section(const Outline& outline, SectionKind kind) {
    return std::ranges::find(outline.sections, kind, &Section::kind) != outline.sections.end();
}

const Section& section_at(const std::vector<Section>& sections, int line) {
    return *std::ranges::lower_bound(sections, line, {}, &Section::last_line);
}

Party party_at(const Outline& outline, const TextRange& at) {
    if (outline.second_cv != 0 && at.line >= outline.second_cv) {
        return Party::second_applicant;
    }
    const OthersPart& part = outline.others.at(static_cast<std::size_t>(at.line - 1));
    return part.begin <= at.begin && at.begin < part.end ? part.party : Party::applicant;
}

}  // namespace rolecall
