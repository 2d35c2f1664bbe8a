// What the `ref` commands share.
#pragma once

#include "cli/command.hpp"
#include "refdata/reference.hpp"

namespace rolecall::cli {

/// Ends what a change to the reference data prints.
inline constexpr std::string_view relink_hint = "`rolecall relink` applies this to stored records.\n";

Option kind_option();
ReferenceKind chosen_kind(const Arguments& arguments);

/// A line for each, of one kind or of all.
std::string idle_aliases_text(Reference& reference, std::optional<ReferenceKind> kind);

}  // namespace rolecall::cli
