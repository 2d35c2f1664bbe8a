// The data that a reference database starts with.
#pragma once

#include "refdata/catalogue.hpp"

namespace rolecall::refdata {

/// Makes a new database, or brings one up to this release's starter data and rules for spelling.
/// Otherwise it only reads two settings.
void make_ready(Catalogue& catalogue);

std::vector<Entry> starter_entries(ReferenceKind kind);

}  // namespace rolecall::refdata
