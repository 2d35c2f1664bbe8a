#include "record/decision/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "record/checks/coverage.hpp"

namespace rolecall {
namespace {

/// The opening of a sentence shows that it is one, and its tense.
constexpr std::size_t context_bytes = 100;
constexpr int neighbours = 2;

/// By number, whether a line is shown whole.
class ShownLines {
public:
    explicit ShownLines(const CvText& cv) : cv_(cv) {}

    /// With its section's heading.
    void add(int line, int around) {
        for (int number = std::max(1, line - around); number <= std::min(line + around, cv_.all_lines().last);
             ++number) {
            lines_[number] = lines_[number] || number == line;
        }
        if (const Section& section = cv_.section_of(line); section.heading_end > 0) {
            lines_.try_emplace(section.first_line);
        }
    }

    void add(const TextLocation& location, int around) {
        for (const auto& text_range : location) {
            add(text_range.line, around);
        }
    }

    Excerpt excerpt() const {
        Excerpt excerpt;
        int above = 0;
        for (const auto& [number, is_whole] : lines_) {
            const Line& line = cv_.line(number);
            const std::size_t cut = is_whole ? std::string::npos : line.text.find(' ', context_bytes);
            if (number > above + 1) {
                excerpt.text += "…\n";
            } else if (above > 0 && line.gap_above >= 40) {
                excerpt.text += '\n';
            }
            excerpt.text +=
                fmt::format("{}| {}{}\n", number, line.text.substr(0, cut), cut == std::string::npos ? "" : " …");
            above = number;
            if (is_whole) {
                excerpt.pages.insert(line.page);
            }
        }
        return excerpt;
    }

private:
    const CvText& cv_;
    std::map<int, bool> lines_;
};

/// An entry may belong to the job above it, or tell again a job that starts when it does.
void add_related_roles(const Dispute& dispute, const CvEvidence& evidence, ShownLines& shown) {
    const Reading& first = evidence.first->reading;
    std::map<int, const GroundedRole*> by_line;
    std::multimap<int, const GroundedRole*> by_year;
    for (const auto& role : first.grounded) {
        by_line[role.head_lines().first] = &role;
        if (role.dates && role.dates->start.date) {
            by_year.emplace(role.dates->start.date->year, &role);
        }
    }
    for (const int line : dispute.lines) {
        if (auto above = by_line.lower_bound(line); above != by_line.begin()) {
            if ((--above)->first >= evidence.cv.section_of(line).first_line) {
                shown.add(above->second->anchors(), 0);
            }
        }
        for (const auto& range : evidence.cv.dates_in({line, line})) {
            const auto [begin, end] = by_year.equal_range(range.start.date.value_or(PartialDate()).year);
            for (auto same = begin; same != end; ++same) {
                if (are_compatible(*same->second->dates->start.date, *range.start.date)) {
                    shown.add(same->second->anchors(), 0);
                }
            }
        }
    }
}

void add_person(const Dispute& dispute, const CvEvidence& evidence, ShownLines& shown) {
    const CvText& cv = evidence.cv;
    shown.add(1, neighbours);
    for (const Reading* reading : {&evidence.first->reading, &evidence.built_in}) {
        const CitedPerson& person = reading->submission.person;
        // An address often shows whose name is whose.
        shown.add(cv.find(person.email, cv.all_lines()), 0);
        for (const auto* field : dispute.person) {
            shown.add(cv.find(person.*field->quote, cv.all_lines()), neighbours);
        }
    }
}

}  // namespace

Excerpt excerpt_for(const Dispute& dispute, const CvEvidence& evidence) {
    ShownLines shown(evidence.cv);
    for (const int line : dispute.lines) {
        shown.add(line, neighbours);
    }
    for (const int index : dispute.first_roles) {
        shown.add(evidence.first->reading.grounded[index].anchors(), 1);
    }
    for (const int index : dispute.built_in_roles) {
        shown.add(evidence.built_in.grounded[index].anchors(), 1);
    }
    add_related_roles(dispute, evidence, shown);
    std::vector<std::string_view> fields(dispute.person.size());
    std::ranges::transform(dispute.person, fields.begin(), &PersonField::name);
    if (fields.empty()) {
        fields.emplace_back("none");
    } else {
        add_person(dispute, evidence, shown);
    }

    Excerpt excerpt = shown.excerpt();
    excerpt.text.insert(0, fmt::format("Lines in question: {}\nDetails of the applicant in question: {}\n\n",
                                       listed_lines(dispute.lines), fmt::join(fields, ", ")));
    for (const auto& link : evidence.cv.document().links) {
        if (!dispute.person.empty() && (link.starts_with("mailto:") || link.starts_with("tel:"))) {
            excerpt.text += "Link target: " + link + '\n';
        }
    }
    excerpt.text += dated_entries_text(evidence.cv.outline(), &dispute.lines);
    return excerpt;
}

}  // namespace rolecall
