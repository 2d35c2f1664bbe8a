// What the `ref` commands share.
#pragma once

#include "cli/command.hpp"
#include "refdata/reference.hpp"

namespace rolecall::cli {

/// Ends what a change to the reference data prints.
inline constexpr std::string_view relink_hint = "`rolecall relink` applies this to stored records.\n";

Option kind_option();
ReferenceKind chosen_kind(const Arguments& arguments);

/// A rule that names no author is the user's.
std::vector<RuleChange> changes_of(std::vector<CurationRule> rules, bool removes);

/// A line for each rule that went.
std::string removed_text(const CurationReport& report);

/// A line for each rule that came or went, and their numbers.
void print_changes(const CurationReport& report, const CurationRequest& request);

/// A line for each, of one kind or of all.
std::string idle_aliases_text(Reference& reference, std::optional<ReferenceKind> kind);

}  // namespace rolecall::cli
