// From entries to roles: titles take their employer from the heading above them, and what is no job is set aside.
#include "reader/roles.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "reader/doubts/doubts.hpp"
#include "reader/doubts/grounds.hpp"
#include "reader/doubts/loose_ends.hpp"
#include "reader/entries/entries.hpp"
#include "reader/entries/projects.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// An employer that stands above its titles.
struct Heading {
    const Entry* entry = nullptr;
    Span name;
    bool has_own_range = false;
};

std::string text_of(const std::optional<Span>& span) {
    return span ? span->text : "";
}

/// Some CVs name no employer at all: every head is a plain title, and nothing else in the history sounds like one.
bool withholds_employers(const History& history, const std::vector<Entry>& entries) {
    const auto is_plain_title = [](const Entry& entry) {
        return entry.title && !entry.employer && !entry.guess && entry.range() != nullptr &&
               entry.title->wording.ends_with(WordTerm::title);
    };
    const auto may_name_employer = [](const Span& span) {
        return span.wording.has(WordTerm::legal_form) ||
               (span.hint == Hint::employer && !starts_lower_case(span.text) && !starts_with_digit(span.text));
    };
    return entries.size() > 1 && std::ranges::all_of(entries, is_plain_title) &&
           std::ranges::none_of(history.spans, may_name_employer) &&
           !has_section(history.cv.outline, SectionKind::unknown);
}

/// More space above a title than above the one before it starts another job. The space may lie above a name that was
/// taken for a place, such as "Iceland".
bool stands_apart(const History& history, const Entry& entry, const Entry& above) {
    constexpr int clear_gap = 60;
    const auto gap_above = [&](std::size_t span) { return history.cv.line(history.spans[span].at.line).gap_above; };
    const std::size_t top =
        entry.first - (is_place(history.spans[entry.first - 1]) && !continues_line(history, entry.first - 1) ? 1 : 0);
    return std::max(gap_above(top), gap_above(entry.first)) > gap_above(above.first) + clear_gap;
}

class RoleReader {
public:
    RoleReader(const Cv& cv, Submission& submission)
        : history_(history_of(cv)),
          entries_(entries_of(history_)),
          submission_(submission),
          withholds_employers_(withholds_employers(history_, entries_)) {}

    void read() {
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            read_entry(index);
        }
        doubt_grounds(history_, roles_, submission_.doubts);
        doubt_loose_ends(history_, entries_, submission_.doubts);
    }

private:
    int line_of(std::size_t span) const { return history_.spans[span].at.line; }

    void set_aside(const Entry& entry, EntryKind kind) {
        for (const auto* range : entry.anchor.ranges) {
            submission_.not_roles.push_back({range->start.line, kind});
        }
    }

    void doubt(const Entry& entry, std::string reason) {
        submission_.doubts.push_back({line_of(entry.anchor.span), std::move(reason)});
    }

    bool is_career_break_entry(const Entry& entry) const {
        if (entry.title) {
            return is_career_break(*entry.title);
        }
        return std::any_of(history_.spans.begin() + static_cast<std::ptrdiff_t>(entry.first),
                           history_.spans.begin() + static_cast<std::ptrdiff_t>(entry.last) + 1, is_career_break);
    }

    /// An employer with a range of its own, and titles below it.
    bool is_block(std::size_t index) const {
        const Entry& entry = entries_[index];
        if (entry.title || !entry.employer || index + 1 == entries_.size()) {
            return false;
        }
        const Entry& next = entries_[index + 1];
        const bool needs_employer = !next.employer || (next.employer->hint == Hint::client && !next.agency);
        return next.title && needs_employer && next.range() != nullptr && spans_over(*entry.range(), *next.range());
    }

    bool is_filled_by_titles(std::size_t block) const {
        constexpr std::size_t most_titles = 40;
        const DateRange& range = *entries_[block].range();
        for (std::size_t index = block + 1; index < std::min(entries_.size(), block + most_titles); ++index) {
            const DateRange* own = entries_[index].range();
            if (own != nullptr && spans_over(range, *own) && own->start.date->year <= range.start.date->year + 1) {
                return true;
            }
        }
        return false;
    }

    /// Whether the entry is one more title under the heading.
    bool falls_under_heading(const Entry& entry, const Entry& above) const {
        const bool needs_employer = !entry.employer || (entry.employer->hint == Hint::client && !entry.agency);
        if (!heading_ || !entry.title || !needs_employer ||
            history_.section_of(entry.first).kind != history_.section_of(above.first).kind) {
            return false;
        }
        if (heading_->has_own_range && entry.range() != nullptr) {
            return spans_over(*heading_->entry->range(), *entry.range());
        }
        return !entry.title->wording.has(WordTerm::self_employed) &&
               entry.employer.has_value() == heading_->entry->agency.has_value();
    }

    void note_heading(const Entry& entry) {
        const auto& name =
            entry.agency && entry.employer && entry.employer->hint == Hint::client ? entry.agency : entry.employer;
        heading_.reset();
        // An agency that is named after its client is that client's alone.
        if (name && entry.title && name->at.line <= entry.employer->at.line && name->at.line <= entry.title->at.line &&
            name->at.line <= line_of(entry.anchor.span) &&
            (name->at.line < entry.title->at.line || shares_line_with_next(entry))) {
            heading_ = {&entry, *name};
        }
    }

    bool shares_line_with_next(const Entry& entry) const {
        return &entry != &entries_.back() && line_of((&entry + 1)->first) == line_of(entry.last);
    }

    void read_entry(std::size_t index) {
        Entry& entry = entries_[index];
        if (is_career_break_entry(entry)) {
            set_aside(entry, EntryKind::career_break);
            heading_ = entry.employer ? std::nullopt : heading_;
        } else if (is_block(index)) {
            set_aside(entry, EntryKind::employer_block);
            heading_ = {&entry, *entry.employer, true};
            if (!is_filled_by_titles(index)) {
                doubt(
                    entry,
                    "The titles below do not reach back to the start of this employer's range, so one may be missing.");
            }
            doubt_reading(history_, entry, submission_.doubts);
        } else if (entry.title && is_degree(*entry.title) && entry.title->hint != Hint::title) {
            set_aside(entry, EntryKind::education);
            if (history_.section_of(entry.first).kind == SectionKind::work) {
                doubt(entry,
                      "\"" + entry.title->text + "\" stands in the work history but reads as a course of study.");
            }
        } else if (const auto project = as_project(history_, jobs_, entry); project != Project::none) {
            set_aside(entry, EntryKind::project);
            if (project == Project::likely) {
                doubt(entry, "This entry was read as a project within another job, but it could be a role.");
            }
        } else if (!entry.title && !entry.employer) {
            set_aside(entry, EntryKind::other);
            doubt(entry, "No title or employer was found for the dates \"" + entry.range()->written + "\".");
        } else {
            add_role(index);
        }
    }

    void add_role(std::size_t index) {
        Entry& entry = entries_[index];
        CitedRole role{
            .first_line = line_of(entry.first), .last_line = last_line_of(index), .employment_type = entry.type};
        if (index > 0 && falls_under_heading(entry, entries_[index - 1])) {
            inherit(entry, entries_[index - 1], role);
        } else {
            stand_alone(index, role);
        }
        if (!entry.employer && !entry.title->wording.has(WordTerm::self_employed) &&
            !(withholds_employers_ && entry.unread.empty())) {
            doubt(entry, "No employer was found for \"" + entry.title->text + "\".");
        }
        if (role.heading_line == 0 && !jobs_.empty() && may_be_engagement(history_, *jobs_.back(), entry)) {
            doubt(entry, "This entry lies within the job above, and may be a project or a client of it.");
        }
        doubt_names(history_, entry, submission_.doubts);
        doubt_reading(history_, entry, submission_.doubts);
        role.title = text_of(entry.title);
        role.employer = text_of(entry.employer);
        role.employer_via = text_of(entry.agency);
        if (entry.place && (entry.place->at.line >= role.first_line || entry.place->at.line == role.heading_line)) {
            role.location = entry.place->text;
        }
        if (entry.range() != nullptr && is_told_again(entry, role)) {
            set_aside(entry, EntryKind::other);
            return;
        }
        roles_.push_back(&entry);
        if (entry.anchor.ranges.empty()) {
            submission_.roles.push_back(role);
            return;
        }
        jobs_.push_back(&entry);
        for (const auto* range : entry.anchor.ranges) {
            role.start = range->start.text;
            role.end = range->end ? range->end->text : "";
            submission_.roles.push_back(role);
        }
    }

    /// A CV may list its jobs in a table and again in detail, in the same words or nearly.
    bool is_told_again(const Entry& entry, const CitedRole& role) {
        const std::pair names(folded_words(role.title), folded_words(role.employer));
        const auto [told, is_new] = told_.try_emplace(values_of(*entry.range()), names);
        const auto& [title, employer] = told->second;
        const bool is_alike =
            names.first == title || names.second.starts_with(employer) || employer.starts_with(names.second);
        if (!is_new && told->second != names && is_alike) {
            doubt(entry, "This entry has the dates of another, and may be the same job told twice.");
        }
        return !is_new && told->second == names && entry.range()->start.date;
    }

    /// An entry with its own employer, which becomes a heading if more titles follow under it.
    void stand_alone(std::size_t index, CitedRole& role) {
        Entry& entry = entries_[index];
        if (entry.guess && (!entry.title || !entry.employer)) {
            std::tie(entry.title, entry.employer) = *entry.guess;
            doubt(entry, "Nothing marks where the title ends and the employer begins.");
        }
        note_heading(entry);
        if (!heading_ || index + 1 == entries_.size() || !falls_under_heading(entries_[index + 1], entry)) {
            return;
        }
        const bool has_client = entry.employer->at.line != heading_->name.at.line;
        const int first = std::min(
            {entry.title->at.line, line_of(entry.anchor.span), has_client ? entry.employer->at.line : role.last_line});
        if (heading_->name.last_line < first) {
            role.heading_line = heading_->name.at.line;
            role.first_line = first;
        }
    }

    void inherit(Entry& entry, const Entry& above, CitedRole& role) {
        const Entry& first = *heading_->entry;
        if (entry.employer) {
            entry.agency = heading_->name;
        } else {
            entry.employer = heading_->name;
            entry.agency =
                first.agency && first.agency->at.line == heading_->name.at.line ? first.agency : std::nullopt;
        }

        entry.place = entry.place ? entry.place : first.place;
        role.heading_line = heading_->name.at.line < role.first_line ? heading_->name.at.line : 0;
        const bool follows_on =
            heading_->has_own_range || (entry.agency && heading_->name.hint != Hint::agency) ||
            (entry.range() != nullptr && above.range() != nullptr && adjoin(*entry.range(), *above.range()) &&
             (&above != &first || line_of(above.anchor.span) != heading_->name.at.line ||
              shares_line_with_next(above)));
        const bool looks_alike =
            !above.title || heading_->has_own_range ||
            (above.title->look.bold == entry.title->look.bold && above.title->look.italic == entry.title->look.italic);

        if (entry.range() == nullptr || !follows_on || !looks_alike ||
            (!heading_->has_own_range && &above != &first && stands_apart(history_, entry, above)) ||
            (entry.guess && employer_evidence(entry.guess->second) >= strong)) {
            doubt(entry, "\"" + entry.title->text + "\" names no employer of its own; it was taken to be at \"" +
                             heading_->name.text + "\", which stands above.");
        }
    }

    int last_line_of(std::size_t index) const {
        const Entry& entry = entries_[index];
        int own = 0;
        for (std::size_t span = entry.first; span <= entry.last; ++span) {
            own = std::max(own, history_.spans[span].last_line);
        }
        const int section_end = history_.section_of(entry.last).last_line;
        const int before_next = index + 1 < entries_.size() ? line_of(entries_[index + 1].first) - 1 : section_end;
        return std::max(own, std::min(section_end, before_next));
    }

    History history_;
    std::vector<Entry> entries_;
    Submission& submission_;
    bool withholds_employers_;
    std::optional<Heading> heading_;
    std::vector<const Entry*> roles_;
    std::vector<const Entry*> jobs_;  ///< The roles with dates.
    std::map<RangeValues, std::pair<std::string, std::string>> told_;
};

}  // namespace

void read_roles(const Cv& cv, Submission& submission) {
    RoleReader(cv, submission).read();
}

}  // namespace rolecall::builtin
