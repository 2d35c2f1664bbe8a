#include "record/outline/outline.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "record/outline/dates.hpp"
#include "record/outline/entry_dates.hpp"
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
        return is_bullet(lines.line(range.start.line).text) && range.stretches.front().begin == bullet_mark.size();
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

bool is_about_others(const Document& document, const Outline& outline, int number) {
    constexpr int lines_of_a_referee = 4;
    constexpr int paragraph_gap = 40;
    const auto line = [&](int at) -> const Line& { return document.lines[static_cast<std::size_t>(at - 1)]; };
    const Section& section = section_at(outline.sections, number);
    if (Wording(line(number).text).starts_with(LabelTerm::relative) ||
        (section.heading_end > 0 && Wording(line(section.first_line).text).has(HeadingTerm::references))) {
        return true;
    }
    // "Referee: Tom Reed", with his address on the lines below.
    const int highest = std::max(section.first_line, number - lines_of_a_referee + 1);
    for (int above = number - 1; above >= highest && line(above + 1).gap_above < paragraph_gap; --above) {
        if (Wording(line(above).text).starts_with(HeadingTerm::references)) {
            return true;
        }
    }
    return false;
}

bool names_career_break(std::string_view text) {
    return Wording(text).has(WordTerm::career_break);
}

}  // namespace rolecall
