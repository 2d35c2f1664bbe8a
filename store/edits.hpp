// Changes to a record that has been read: a review's edits and decision, and what they do to its flags.
#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "store/stored_record.hpp"

namespace rolecall {

/// Values are JSON.
struct Edit {
    std::string field;
    std::string earlier;
    std::string later;
    std::string role{};  ///< Its name, for an edit within a role.

    bool operator==(const Edit&) const = default;
};

/// For each role of a corrected record, its place before the correction; none for one that was added.
using RoleOrigins = std::vector<std::optional<std::size_t>>;

RoleOrigins origins_in_place(const Record& earlier, const Record& later);

/// What a person changed. A role that only moved is no edit, and nor is what code derived from an edit.
std::vector<Edit> edits_between(const Record& earlier, const Record& later, const RoleOrigins& origins);

/// The value at a pointer into a record's JSON, without the lines of its entries and what code derives for them.
json::value stated_at(const json::value& record, std::string_view field);

/// Makes the flags, and so the status, agree with the decision that stands after a review, and gives that decision.
/// Accepting turns the flags that asked for review into notes; rejecting adds the flag `rejected`. An edit alone
/// undoes no rejection, but an earlier acceptance does not cover the faults that it brings.
std::optional<Decision> apply_decision(Record& record, std::optional<Decision> made, std::optional<Decision> earlier);

/// Makes doubts again of the notes that were doubts in one of the record's earlier versions. Where a decision is older
/// than those, it goes by their codes.
void restore_flags(Record& record, const std::vector<Record>& versions);

/// Leaves a readable record waiting for review, with the flag `reopened`.
void withdraw_decision(Record& record, const std::string& reason);

/// Its flags go with it, and the others follow their roles.
void remove_role(Record& record, int index);

/// Whether one of the flags has this one's code and role, whatever its message.
bool has_like(const std::vector<Flag>& flags, const Flag& flag);

}  // namespace rolecall
