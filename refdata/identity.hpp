// Whether an id still means what it meant when someone chose it. A team's new list may use its ids afresh.
#pragma once

#include <string>

#include "refdata/catalogue.hpp"

namespace rolecall::refdata {

/// `list` and `name` are those that the id had then. The entry needs its other names.
bool is_same_entry(Catalogue& catalogue, ReferenceKind kind, const Entry& entry, List list, const std::string& name);

}  // namespace rolecall::refdata
