#include "record/checks/copied_roles.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "lexicon/wording.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// The cited lines, less those that are plainly not the entry's: other sections, and the bullets of the entry above.
/// A heading of projects, or an unknown one, may stand inside a job.
Lines entry_lines(const GroundedRole& role, const CvText& cv) {
    Spot heads = role.heads();
    std::erase_if(heads, [&](const Stretch& head) { return !role.lines.holds(head.line); });
    if (heads.empty()) {
        return role.lines;
    }
    const auto [first_head, last_head] = std::ranges::minmax(heads);
    Lines lines{first_head.line, last_head.line};
    const int highest = std::max(role.lines.first, cv.section_of(lines.first).first_line);
    while (lines.first > highest && !is_bullet(cv.line(lines.first - 1).text)) {
        --lines.first;
    }
    for (; lines.last < role.lines.last; ++lines.last) {
        const Section& next = cv.section_of(lines.last + 1);
        if (next.first_line > lines.last && next.kind != SectionKind::projects && next.kind != SectionKind::unknown) {
            break;
        }
    }
    return lines;
}

/// The entry's lines but those that hold its names, place and dates. A sentence that holds one is still description.
Text description_of(Lines entry, const Spot& heads, const CvText& cv) {
    constexpr std::size_t words_of_a_sentence = 9;
    std::string text;
    for (int number = entry.first; number <= entry.last; ++number) {
        if (std::ranges::count(heads, number, &Stretch::line) == 0 ||
            cv.words_outside(number, heads).size() >= words_of_a_sentence) {
            text += (text.empty() ? "" : "\n") + cv.line(number).text;
        }
    }
    return unless_empty(text);
}

std::vector<Evidence> evidence_of(Lines heading, Lines entry, const CvText& cv) {
    std::vector<Evidence> evidence;
    for (const Lines lines : {heading, entry}) {
        for (int number = lines.first; number <= lines.last; ++number) {
            evidence.push_back({number, cv.line(number).page, cv.line(number).box});
        }
    }
    return evidence;
}

/// Whether a mark, or an end of the line, stands before the word at this place.
bool has_mark_before(std::size_t place, const Wording& wording, std::string_view text) {
    const auto& words = wording.words();
    return place == 0 || place == words.size() ||
           text.substr(words[place - 1].end, words[place].begin - words[place - 1].end) != " ";
}

/// "Negotiated the contract", "Contract Manager" and "Volunteer Centre Ltd" say nothing of the terms of a job.
bool states_terms(TypeTerm term, int number, const GroundedRole& role, const CvText& cv) {
    const std::string& text = cv.line(number).text;
    const Wording wording(text);
    const bool is_description = std::ranges::count(role.heads(), number, &Stretch::line) == 0 &&
                                (is_bullet(text) || reads_as_prose(text, wording));
    const bool can_be_overseen = term == TypeTerm::contract || term == TypeTerm::volunteer;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const std::size_t length = wording.length_at(place, term);
        if (length == 0) {
            continue;
        }
        const Stretch said{number, wording.words()[place].begin, wording.words()[place + length - 1].end};
        const bool ends_clause = has_mark_before(place + length, wording, text);
        const bool is_overseen = can_be_overseen && !ends_clause && wording.covers(place + length, WordTerm::overseer);
        const bool is_incidental =
            is_description || is_overseen || (term != TypeTerm::freelance && overlap({said}, role.employer));
        if (!is_incidental || (ends_clause && has_mark_before(place, wording, text))) {
            return true;
        }
    }
    return false;
}

/// A type that no word of the entry or its section's heading bears out is a guess, and is left unknown.
EmploymentType borne_out(EmploymentType type, const GroundedRole& role, Lines entry, const CvText& cv) {
    const auto term = enum_named<TypeTerm>(name_of(type));
    if (!term || entry.first == 0) {
        return EmploymentType::unknown;
    }
    const Section& section = cv.section_of(entry.first);
    const bool is_implied = (type == EmploymentType::volunteer && section.kind == SectionKind::volunteering) ||
                            (type == EmploymentType::contract && !role.employer_via.empty());
    const auto is_stated = [&](const Evidence& cited) { return states_terms(*term, cited.line, role, cv); };
    return is_implied || is_stated({section.first_line}) ||
                   std::ranges::any_of(evidence_of(role.heading, entry, cv), is_stated)
               ? type
               : EmploymentType::unknown;
}

void copy_dates(const DateRange& range, std::optional<PartialDate> latest_start, Role& role) {
    role.start = range.start.date;
    role.dates_written = collapse_spaces(range.written);
    role.date_order_ambiguous = range.order_ambiguous;
    if (range.shape == RangeShape::lone) {
        role.is_current = role.start && role.start == latest_start && !range.is_season;
        role.end = role.is_current ? std::nullopt : role.start;
    } else {
        role.is_current = range.shape == RangeShape::open;
        role.end = range.end ? range.end->date : std::nullopt;
    }
}

/// A lone date was taken for an open end, though the CV shows another role at that employer as the current one.
void check_two_current(const std::vector<GroundedRole>& grounded, const std::vector<Role>& roles, Findings& findings) {
    for (const auto& inferred : grounded) {
        const Role& role = roles[inferred.index];
        if (!role.is_current || !role.employer || inferred.dates->shape != RangeShape::lone) {
            continue;
        }
        const auto is_current_there = [&](const Role& other) {
            return other.is_current && other.employer && folded_words(*other.employer) == folded_words(*role.employer);
        };
        if (std::ranges::count_if(roles, is_current_there) > 1) {
            findings.oddity(FlagCode::two_current_roles, inferred.index,
                            fmt::format("Two roles at {} would be current, but line {} does not show an open end.",
                                        *role.employer, inferred.dates->start.line));
            return;
        }
    }
}

}  // namespace

std::vector<Role> copy_roles(const std::vector<GroundedRole>& grounded, const std::vector<CitedRole>& cited,
                             const CvText& cv, Findings& findings) {
    std::optional<PartialDate> latest_start;
    for (const auto& role : grounded) {
        latest_start = std::max(latest_start, role.dates ? role.dates->start.date : std::nullopt);
    }
    const auto is_latest_range = [&](const GroundedRole& role) {
        return role.dates && role.dates->shape != RangeShape::lone && role.dates->start.date == latest_start;
    };
    if (std::ranges::any_of(grounded, is_latest_range)) {
        latest_start.reset();  // Beside "2014 - 2016", a lone "2014" is not the role that starts last.
    }
    const auto copy = [&](const Spot& spot) { return unless_empty(cv.text_at(spot)); };

    std::vector<Role> roles;
    for (const auto& found : grounded) {
        const Lines entry = entry_lines(found, cv);
        Role role{.employer = copy(found.employer),
                  .employer_via = copy(found.employer_via),
                  .title = copy(found.title),
                  .employment_type = borne_out(cited[found.index].employment_type, found, entry, cv),
                  .location = copy(found.location),
                  .description = description_of(entry, found.heads(), cv),
                  .raw = cv.text_of(entry),
                  .heading = found.heading.first == 0 ? Text() : cv.text_of(found.heading),
                  .evidence = evidence_of(found.heading, entry, cv),
                  .confidence = cited[found.index].confidence};
        if (found.dates) {
            copy_dates(*found.dates, latest_start, role);
        }
        roles.push_back(std::move(role));
    }
    check_two_current(grounded, roles, findings);
    return roles;
}

}  // namespace rolecall
