#include "reader/doubts/loose_dates.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// In years, between a job that is only mentioned and the first that is listed.
constexpr int longest_gap = 30;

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
    if (is_for_roles(section.kind)) {
        return own.has(WordTerm::title) && !own.has({WordTerm::honour, WordTerm::product}) &&
               (range.shape != RangeShape::open || range.end);
    }
    const auto names_study = [&](int number) {
        return number <= section.last_line && number >= section.first_line &&
               cv.wording(number).has({WordTerm::school, WordTerm::degree});
    };
    const bool is_credential = own.starts_with(WordTerm::credential) && !own.has(WordTerm::legal_form) &&
                               is_accounted_for(range, cv.outline) && range.shape == RangeShape::open;
    if (!range.heads_entry || own.has(WordTerm::honour) || is_membership(own) || is_credential) {
        return false;
    }
    // "A chartered surveyor since 2003" says what the person is, and not where.
    const bool is_standing = range.shape == RangeShape::open && !range.end &&
                             !own.has({WordTerm::legal_form, CueTerm::at}) && is_accounted_for(range, cv.outline);
    if (section.kind == SectionKind::education && own.starts_with(WordTerm::training_post) &&
        !own.has(WordTerm::degree)) {
        return true;
    }
    if (section.kind == SectionKind::education) {
        return own.has(WordTerm::title) && !names_study(line) && !names_study(line + 1) && !is_standing &&
               !own.has({WordTerm::credential, WordTerm::study});
    }
    const Wording heading(std::string_view(cv.line(section.first_line).text).substr(0, section.heading_end));
    const bool sums_up = is_standing && heading.has(HeadingTerm::summary);
    const bool may_list_posts =
        !sums_up &&
        (section.kind != SectionKind::projects || heading.has({TypeTerm::freelance, WordTerm::consultancy})) &&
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

/// Whether dates that head no entry are beside the point: "a client since 1998", "Exchange 2007 - 2010".
bool is_passing_mention(const Cv& cv, const DateRange& range, const Account& account) {
    const Line& line = cv.line(range.start.line);
    const Wording& wording = cv.wording(range.start.line);
    const bool is_covered = account.years.contains(range.start.date->year);
    if (!range.end) {
        const auto before = trim(std::string_view(line.text).substr(0, range.stretches.front().begin));
        const bool is_set_off =
            (before.ends_with(',') || before.ends_with('(')) && !wording.has({WordTerm::honour, WordTerm::degree});
        const bool is_long_ago =
            !account.years.empty() && range.start.date->year + longest_gap < *account.years.begin();
        const bool is_whole_line = range.heads_entry && trim(line.text) == range.written;
        return is_covered || is_long_ago ||
               (!is_set_off && !is_whole_line && !wording.has({CueTerm::worked, LabelTerm::title}));
    }
    const bool is_description = (is_bullet(line.text) || reads_as_prose(line.text, wording)) && !states_job(wording);
    return (is_covered && is_description) || wording.has({WordTerm::honour, WordTerm::product, WordTerm::degree});
}

/// Among the jobs, or in a sentence about one anywhere, all dates must be an entry's or be beside the point.
bool is_unexplained(const Cv& cv, const DateRange& range, const Account& account) {
    const Section& section = section_at(cv.outline.sections, range.start.line);
    const Wording& wording = cv.wording(range.start.line);
    const bool is_about_work = account.holds_jobs(section) || states_job(wording) ||
                               (section.kind == SectionKind::unknown && wording.has(CueTerm::worked));
    const bool is_all_there_is =
        is_for_roles(section.kind) && !account.has_entry_in(section) && !wording.has(WordTerm::honour);
    return range.start.date && (is_all_there_is || (is_about_work && !is_passing_mention(cv, range, account)));
}

}  // namespace

void doubt_loose_dates(const Cv& cv, const Account& account, std::vector<Doubt>& doubts) {
    for (const auto& range : cv.outline.dates) {
        if (range.in_work_history || account.ranges.contains(values_of(range))) {
            continue;
        }
        const bool may_be_period = range.shape != RangeShape::lone ||
                                   tells_of_new_job(cv, range, account.start_years) ||
                                   cv.wording(range.start.line).starts_with(TypeTerm::internship);
        if ((may_be_period && may_date_job(cv, range)) || is_unexplained(cv, range, account)) {
            doubts.push_back(
                {range.start.line, fmt::format("\"{}\" may date a job that is in no role.", range.written)});
        }
    }
}

}  // namespace rolecall::builtin
