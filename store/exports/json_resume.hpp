// JSON Resume (jsonresume.org). Its schema takes no null, so what is unknown is left out; and whatever it has no place
// for stands under "rolecall", in each role and in `meta`.
#pragma once

#include "base/json.hpp"

namespace rolecall::exports {

/// From a line of store/exports/line.hpp. A withdrawal has nothing but `meta`.
json::value json_resume(const json::value& line);

}  // namespace rolecall::exports
