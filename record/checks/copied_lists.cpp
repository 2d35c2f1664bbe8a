#include "record/checks/copied_lists.hpp"

#include <algorithm>
#include <set>

namespace rolecall {
namespace {

/// How far from an entry's first quote its other parts may stand, and how far a quote may wrap.
constexpr int entry_reach = 3;

/// On the line itself if it can be; else below it, or above.
Spot find_beside(std::string_view quote, int line, const CvText& cv, const Spot& taken = {}) {
    for (const Lines lines : {Lines{line, line}, Lines{line, line + entry_reach}, Lines{line - entry_reach, line}}) {
        if (Spot spot = cv.find(quote, lines, taken); !spot.empty()) {
            return spot;
        }
    }
    return {};
}

/// The outline's reading of the date that stands at a spot.
std::string date_text_at(const Spot& spot, const CvText& cv) {
    const auto is_there = [&](const DateMark& mark) {
        return mark.date && overlap(spot, {{mark.line, mark.begin, mark.end}});
    };
    for (const auto& range : cv.dates_in({spot.front().line - 1, spot.back().line})) {
        if (is_there(range.start)) {
            return iso_text(*range.start.date);
        }
        if (range.end && is_there(*range.end)) {
            return iso_text(*range.end->date);
        }
    }
    return {};
}

ListEntry copy_entry(const CitedList& list, const CitedEntry& cited, const Spot& first, const CvText& cv) {
    ListEntry entry;
    std::set<int> lines;
    for (const auto& part : list.parts) {
        std::string text = part_of(cited.quotes, part.name);
        if (part.kind != ListPart::Kind::choice) {
            const Spot spot = &part == &list.parts.front() ? first : find_beside(text, first.front().line, cv);
            text = part.kind == ListPart::Kind::date && !spot.empty() ? date_text_at(spot, cv) : cv.text_at(spot);
            for (const auto& stretch : text.empty() ? Spot() : spot) {
                lines.insert(stretch.line);
            }
        }
        entry.parts.emplace(part.name, std::move(text));
    }
    entry.lines.assign(lines.begin(), lines.end());
    return entry;
}

}  // namespace

void copy_lists(const Submission& submission, const CvText& cv, Record& record, Findings& findings) {
    for (const auto& list : cited_lists()) {
        const auto cited = submission.lists.find(list.name);
        if (cited == submission.lists.end()) {
            continue;
        }
        for (const auto& entry : cited->second) {
            const std::string quote = part_of(entry.quotes, list.parts.front().name);
            Spot spot = cv.all_lines().holds(entry.line) ? find_beside(quote, entry.line, cv) : Spot();
            spot = spot.empty() ? cv.find(quote, cv.all_lines()) : spot;
            if (spot.empty()) {
                findings.not_in_cv(list.noun, quote);
            } else {
                list.add(record, copy_entry(list, entry, spot, cv));
            }
        }
    }
}

}  // namespace rolecall
