// Who was given which record by `serve` or `mcp`.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "store/store.hpp"

namespace rolecall {

/// `download` is of the CV's own file.
BOOST_DEFINE_ENUM_CLASS(Access, view, view_trace, download, in_export)

/// Opening a record takes several requests, so the same access within ten minutes of the last entry adds none.
void log_access(Store& store, std::span<const std::string> ids, std::string_view who, Access access);

/// Oldest first.
json::array accesses_json(Store& store, std::string_view id);

}  // namespace rolecall
