// The answer to a person who asks what is held of them, and who was given it.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "store/store.hpp"

namespace rolecall {

/// All that the workspace has of these files, whatever their standing. docs/exports.md describes the members.
json::value subject_report(const Workspace& workspace, Store& store, std::string_view subject,
                           const std::set<std::string>& ids);

}  // namespace rolecall
