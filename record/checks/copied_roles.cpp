#include "record/checks/copied_roles.hpp"

#include <algorithm>
#include <set>

#include "lexicon/wording.hpp"
#include "record/checks/entry_text.hpp"
#include "record/checks/period.hpp"
#include "record/outline/prose.hpp"
#include "record/outline/word_pieces.hpp"

namespace rolecall {
namespace {

/// Its heading's lines, its entry's, and those of dates that stand apart.
std::vector<Evidence> evidence_of(const GroundedRole& role, Lines entry, const CvText& cv) {
    std::set<int> numbers;
    for (const Lines lines : {role.heading, entry}) {
        for (int number = lines.first; number <= lines.last; ++number) {
            numbers.insert(number);
        }
    }
    for (const auto& anchor : role.anchors()) {
        numbers.insert(anchor.line);
    }
    std::vector<Evidence> evidence;
    evidence.reserve(numbers.size());
    for (const int number : numbers) {
        evidence.push_back({number, cv.line(number).page, cv.line(number).box});
    }
    return evidence;
}

Text heading_of(const GroundedRole& role, const CvText& cv) {
    const std::string text = cv.text_of(role.heading);
    return unless_empty(text.size() <= longest_shared_line ? text : cv.text_at(role.employer));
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
    const bool is_description = std::ranges::count(role.heads(), number, &TextRange::line) == 0 &&
                                (is_bullet(text) || reads_as_prose(text, wording));
    const bool can_be_overseen = term == TypeTerm::contract || term == TypeTerm::volunteer;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const std::size_t length = wording.length_at(place, term);
        if (length == 0) {
            continue;
        }
        const TextRange said{number, wording.words()[place].begin, wording.words()[place + length - 1].end};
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
    const auto is_stated = [&](const Evidence& cited) {
        return cv.line(cited.line).text.size() <= longest_shared_line && states_terms(*term, cited.line, role, cv);
    };
    return is_implied || is_stated({section.first_line}) || std::ranges::any_of(evidence_of(role, entry, cv), is_stated)
               ? type
               : EmploymentType::unknown;
}

/// "2021, 6 weeks": on the line of the dates, or on a short one below.
bool has_length_beside(const DateRange& range, const CvText& cv) {
    constexpr std::size_t reach_bytes = 60;
    const TextRange& last = range.ranges.back();
    std::string text = cv.line(last.line).text.substr(last.end, 2 * reach_bytes);
    if (last.line < cv.all_lines().last && cv.line(last.line + 1).text.size() <= reach_bytes) {
        text += ' ' + cv.line(last.line + 1).text;
    }
    const auto pieces = word_pieces(text);
    return std::ranges::any_of(
        pieces, [](const WordPiece& piece) { return meaning_of(piece.folded).terms.has(DateTerm::duration); });
}

/// Only a model can tell the past tense in any language, so its word goes before the look of an English verb.
bool is_told_as_past(const CitedRole& cited, const Role& role) {
    if (const auto period = parse_period(cited.period)) {
        return !period->is_open;
    }
    const auto words = words_of(role.description.value_or("").substr(0, 40));
    return !words.empty() && words.front().folded.ends_with("ed");
}

/// Whether a lone date, on the role that starts last, is where the role still runs from.
bool may_still_run(const DateRange& range, const CitedRole& cited, const Role& role, const CvText& cv) {
    return !range.is_season && role.employment_type != EmploymentType::internship &&
           !Wording(role.title.value_or("")).has(TypeTerm::internship) && !has_length_beside(range, cv) &&
           !is_told_as_past(cited, role);
}

/// "From 2019" is an open end too, unless its end stands elsewhere, which only a model can tell.
bool runs_from(const DateRange& range, const CitedRole& cited) {
    return range.shape == RangeShape::lone && Wording(range.written).starts_with(DateTerm::from) &&
           parse_period(cited.period).value_or(Period()).is_open;
}

void copy_dates(const DateRange& range, bool is_lone_and_open, Role& role) {
    role.start = range.start.date;
    role.dates_written = collapse_spaces(range.written);
    role.date_order_ambiguous = range.order_ambiguous;
    role.is_current = range.shape == RangeShape::open || is_lone_and_open;
    if (range.shape == RangeShape::lone) {
        role.end = role.is_current ? std::nullopt : role.start;
    } else {
        role.end = range.end ? range.end->date : std::nullopt;
    }
}

}  // namespace

std::vector<Role> copy_roles(const std::vector<GroundedRole>& grounded, const std::vector<CitedRole>& cited,
                             const CvText& cv) {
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
    const auto copy = [&](const TextLocation& where) { return unless_empty(cv.text_at(where)); };

    std::vector<EntryText> entries = entry_texts(grounded, cv);
    std::vector<Role> roles;
    for (const auto& found : grounded) {
        const CitedRole& quotes = cited[found.index];
        EntryText& entry = entries[found.index];
        Role role{.employer = copy(found.employer),
                  .employer_via = copy(found.employer_via),
                  .title = copy(found.title),
                  .employment_type = borne_out(quotes.employment_type, found, entry.lines, cv),
                  .location = copy(found.location),
                  .description = std::move(entry.description),
                  .raw = std::move(entry.raw),
                  .heading = heading_of(found, cv),
                  .evidence = evidence_of(found, entry.lines, cv),
                  .confidence = quotes.confidence};
        if (const auto& range = found.dates) {
            const bool is_last = range->shape == RangeShape::lone && latest_start && range->start.date == latest_start;
            copy_dates(*range, (is_last && may_still_run(*range, quotes, role, cv)) || runs_from(*range, quotes), role);
        }
        roles.push_back(std::move(role));
    }
    return roles;
}

}  // namespace rolecall
