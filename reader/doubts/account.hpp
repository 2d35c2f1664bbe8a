// The years, ranges and lines that a CV's entries account for. A record is accepted only where nothing else in the CV
// speaks of work.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

struct Account {
    std::set<int> years;
    std::set<int> start_years;
    std::set<RangeValues> ranges;
    std::set<int> head_lines;
    std::set<int> dated_lines;  ///< With any date that was read, an entry's or not.
    std::set<std::string> name_words;

    bool has_entry_in(const Section& section) const {
        const auto head = head_lines.lower_bound(section.first_line);
        return head != head_lines.end() && *head <= section.last_line;
    }
    /// Whatever its heading, a section with one job may hold more.
    bool holds_jobs(const Section& section) const { return is_for_roles(section.kind) || has_entry_in(section); }
};

Account account_of(const History& history, const std::vector<Entry>& entries);

}  // namespace rolecall::builtin
