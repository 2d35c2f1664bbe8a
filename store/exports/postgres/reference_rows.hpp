// The organisations, occupations and skills that an HR database's rows refer to.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "base/json.hpp"
#include "refdata/reference.hpp"
#include "store/exports/postgres/listing.hpp"

namespace rolecall::postgres {

using EntryIds = std::set<std::pair<ReferenceKind, std::string>>;

/// Those in a line of store/exports/line.hpp.
void add_entry_ids(EntryIds& ids, const json::value& line);
void add_entry_id(EntryIds& ids, const NameLink& link);

/// By table, none of them empty. A row's members are its columns.
using ReferenceRows = std::map<std::string_view, json::array>;

/// With each organisation's parent, and that one's, up to the top.
ReferenceRows reference_rows(Reference& reference, EntryIds ids);

}  // namespace rolecall::postgres
