// What the `ref` commands share.
#pragma once

#include "cli/command.hpp"
#include "refdata/lookup.hpp"

namespace rolecall::cli {

Option kind_option();
ReferenceKind chosen_kind(const Arguments& arguments);

}  // namespace rolecall::cli
