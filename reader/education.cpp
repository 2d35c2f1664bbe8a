// An entry has a school, a degree and dates, in any order; the next one starts where any of them comes again.
#include "reader/education.hpp"

#include <algorithm>
#include <span>

namespace rolecall::builtin {
namespace {

constexpr int lines_of_a_course = 4;

/// A school, a degree, or with no span the dates.
struct CoursePart {
    int position = 0;
    const Span* span = nullptr;
};

std::vector<CoursePart> course_parts(const Zones& zones, const std::vector<Span>& spans) {
    std::vector<CoursePart> parts;
    for (const Span& span : spans) {
        const bool is_likely = span.is_best && span.probability + span.word_score > 0.8;
        if (!is_likely || (span.label != Label::school && span.label != Label::degree)) {
            continue;
        }
        if (parts.empty() || !parts.back().span->overlaps(span)) {
            parts.push_back({span.head.first, &span});
        } else if (span.probability > parts.back().span->probability) {
            parts.back() = {span.head.first, &span};
        }
    }
    for (const Range date : zones.tokens.dates) {
        if (!date.empty() && zones[zones.tokens[date.first].at.line].zone[Label::education] > 0.5) {
            parts.push_back({date.first});
        }
    }
    std::ranges::stable_sort(parts, {}, &CoursePart::position);
    return parts;
}

/// Parts on one line, or on lines that no gap parts, belong together.
int distance_between(const Zones& zones, const CoursePart& upper, const CoursePart& lower) {
    const int line = zones.tokens[lower.position].at.line;
    const int lines = line - zones.tokens[upper.position].at.line;
    return lines == 0 ? 0 : lines + (zones.cv.line(line).gap_above > 40 ? 1 : 0);
}

Label label_of(const CoursePart& part) {
    return part.span == nullptr ? Label::any : part.span->label;
}

/// Where the entry that starts at `first` ends.
std::size_t end_of_course(const Zones& zones, const std::vector<CoursePart>& parts, std::size_t first) {
    std::size_t end = first + 1;
    const auto is_new = [&](const CoursePart& part) {
        return std::ranges::none_of(std::span(parts).subspan(first, end - first),
                                    [&](const auto& held) { return label_of(held) == label_of(part); });
    };
    while (end < parts.size() && is_new(parts[end]) &&
           distance_between(zones, parts[end - 1], parts[end]) <= lines_of_a_course) {
        ++end;
    }
    // A part on the line of the one that starts the next entry belongs to that entry.
    std::size_t cut = end;
    while (cut < parts.size() && cut > first && distance_between(zones, parts[cut - 1], parts[cut]) == 0) {
        --cut;
    }
    const bool is_extra_date =
        end < parts.size() && parts[end].span == nullptr && cut + 1 == end && parts[cut].span == nullptr;
    return cut > first && !is_extra_date ? cut : end;
}

}  // namespace

std::vector<CitedEducation> read_education(const Zones& zones, const std::vector<Span>& spans) {
    const auto parts = course_parts(zones, spans);
    std::vector<CitedEducation> entries;
    for (std::size_t first = 0; first < parts.size();) {
        CitedEducation entry;
        for (const std::size_t end = end_of_course(zones, parts, first); first < end; ++first) {
            if (const Span* span = parts[first].span) {
                (span->label == Label::school ? entry.institution : entry.degree) = text_of(zones, *span);
            } else {
                entry.dates_line = zones.tokens[parts[first].position].at.line;
            }
        }
        if (!entry.institution.empty() || !entry.degree.empty()) {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

}  // namespace rolecall::builtin
