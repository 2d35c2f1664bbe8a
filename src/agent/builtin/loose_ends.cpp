#include "agent/builtin/loose_ends.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// The years, ranges and lines that the entries account for.
struct Account {
    std::set<int> years;
    std::set<RangeValues> ranges;
    std::set<int> head_lines;
    std::set<std::string> name_words;

    bool has_entry_in(const Section& section) const {
        const auto head = head_lines.lower_bound(section.first_line);
        return head != head_lines.end() && *head <= section.last_line;
    }
    /// Whatever its heading, a section with one job may hold more.
    bool holds_jobs(const Section& section) const {
        return section.kind == SectionKind::work || section.kind == SectionKind::volunteering || has_entry_in(section);
    }
};

void add_years(const DateRange& range, std::set<int>& years) {
    constexpr int longest_career = 70;
    const auto [start, end] = values_of(range);
    const int last = std::min<int>(end.year, start.year + longest_career);
    for (int year = start.year; year <= last; ++year) {
        years.insert(year);
    }
}

Account account_of(const History& history, const std::vector<Entry>& entries) {
    Account account;
    for (const auto& entry : entries) {
        for (const auto* range : entry.anchor.ranges) {
            account.ranges.insert(values_of(*range));
            add_years(*range, account.years);
        }
        for (std::size_t index = entry.first; index <= entry.last; ++index) {
            const Span& span = history.spans[index];
            account.head_lines.insert({span.at.line, span.last_line});
            for (const auto& word : span.wording.words()) {
                account.name_words.insert(word.folded);
            }
        }
    }
    return account;
}

/// Whether dates that head no entry are beside the point: "a client since 1998", "Exchange 2007 - 2010".
bool is_passing_mention(const Cv& cv, const DateRange& range, const Account& account) {
    const Line& line = cv.line(range.start.line);
    const Wording& wording = cv.wording(range.start.line);
    const bool is_covered = account.years.contains(range.start.date->year);
    if (!range.end) {
        return is_covered || !wording.has({CueTerm::worked, LabelTerm::title});
    }
    const bool is_description = (is_bullet(line.text) || reads_as_prose(line.text, wording)) && !states_job(wording);
    return (is_covered && is_description) || wording.has({WordTerm::honour, WordTerm::product, WordTerm::degree});
}

/// Among the jobs, or in a sentence about one anywhere, all dates must be an entry's or be beside the point.
void doubt_loose_dates(const Cv& cv, const Account& account, std::vector<Doubt>& doubts) {
    for (const auto& range : cv.outline.dates) {
        const int line = range.start.line;
        if (range.in_work_history || !range.start.date || account.ranges.contains(values_of(range))) {
            continue;
        }
        const bool is_about_work =
            account.holds_jobs(section_at(cv.outline.sections, line)) || (range.end && states_job(cv.wording(line)));
        if (is_about_work && !is_passing_mention(cv, range, account)) {
            doubts.push_back({line, fmt::format("\"{}\" may date a job that is in no role.", range.written)});
        }
    }
}

/// Whether a title's noun follows these words closely, and is not one that a role has.
bool leads_to_other_title(const Wording& wording, std::size_t place, const Account& account) {
    constexpr std::size_t reach = 5;
    bool is_new = false;
    for (const std::size_t end = std::min(wording.size(), place + reach); place < end; ++place) {
        is_new = is_new || (!wording.covers(place, WordTerm::joining) &&
                            !account.name_words.contains(wording.words()[place].folded));
        if (wording.covers(place, WordTerm::title)) {
            return is_new;
        }
    }
    return false;
}

/// "Before that I was a porter", "Earlier roles: ...", "Started as a trainee".
bool tells_of_other_job(const Cv& cv, int line, const Account& account) {
    const Wording& wording = cv.wording(line);
    if (wording.starts_with(CueTerm::other_job) && !wording.starts_with(CueTerm::formerly) && wording.size() > 5 &&
        !is_bullet(cv.line(line).text)) {
        return true;
    }
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const auto length = wording.length_at(place, CueTerm::other_job);
        if (length > 0 && leads_to_other_title(wording, place + length, account)) {
            return true;
        }
    }
    return false;
}

void doubt_told_jobs(const Cv& cv, const Account& account, std::vector<Doubt>& doubts) {
    for (const auto& section : cv.outline.sections) {
        const bool may_tell =
            (account.holds_jobs(section) && section.kind != SectionKind::top) || section.kind == SectionKind::unknown;
        for (int line = section.first_line; may_tell && line <= section.last_line; ++line) {
            if (!account.head_lines.contains(line) && tells_of_other_job(cv, line, account)) {
                doubts.push_back({line, "This line may tell of a job that is in no role."});
            }
        }
    }
}

/// A short line with a title and an organisation, in words that the roles lack.
bool names_other_post(const Cv& cv, int line, const Account& account) {
    constexpr std::size_t most_post_words = 16;
    const Wording& wording = cv.wording(line);
    if (wording.size() > most_post_words || wording.has({WordTerm::degree, WordTerm::honour}) ||
        reads_as_prose(cv.line(line).text, wording)) {
        return false;
    }
    bool has_title = false;
    bool is_new = false;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const Word& word = wording.words()[place];
        has_title = has_title || (wording.covers(place, WordTerm::title) &&
                                  !starts_lower_case(std::string_view(cv.line(line).text).substr(word.begin)));
        is_new = is_new || !account.name_words.contains(word.folded);
    }
    return has_title && is_new && wording.has({WordTerm::organisation, WordTerm::legal_form, WordTerm::employer});
}

/// A heading that no vocabulary knows may head jobs, dated or not.
void doubt_unknown_sections(const Cv& cv, const Account& account, std::vector<Doubt>& doubts) {
    for (const auto& section : cv.outline.sections) {
        if (section.kind != SectionKind::unknown || account.has_entry_in(section)) {
            continue;
        }
        for (int line = section.first_line + 1; line <= section.last_line; ++line) {
            if (names_other_post(cv, line, account)) {
                doubts.push_back({line, "This line stands under an unknown heading, and may name a job."});
            }
        }
    }
}

}  // namespace

void doubt_loose_ends(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts) {
    const Account account = account_of(history, entries);
    doubt_loose_dates(history.cv, account, doubts);
    doubt_told_jobs(history.cv, account, doubts);
    doubt_unknown_sections(history.cv, account, doubts);
}

}  // namespace rolecall::builtin
