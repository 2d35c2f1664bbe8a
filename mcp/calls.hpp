// What each tool does. Its arguments fit its schema in definitions/, with the defaults filled in. None writes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "refdata/reference.hpp"
#include "store/access_log.hpp"

namespace rolecall::mcp {

struct Sources {
    Workspace workspace;
    Reference reference;
    std::optional<Store> store{};  ///< Not even opened, unless records are on offer.
};

struct Output {
    json::object data;
    std::vector<std::string> record_ids{};  ///< Of all that it shows anything of.
    Access access = Access::view;
};

// Each throws an Error that says how to mend the call.
Output lookup_organisation(const json::value& arguments, Sources& sources);
Output lookup_title(const json::value& arguments, Sources& sources);
Output lookup_skill(const json::value& arguments, Sources& sources);
Output search_records(const json::value& arguments, Sources& sources);
Output match_records(const json::value& arguments, Sources& sources);
Output get_record(const json::value& arguments, Sources& sources);
Output get_trace(const json::value& arguments, Sources& sources);

}  // namespace rolecall::mcp
