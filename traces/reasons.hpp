// Why a run's record was not accepted: the first thing that the reader of a trace wants to know.
#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"

namespace rolecall {

/// A flag that is more than a note.
struct ReviewReason {
    std::string code;
    std::string rule{};
    std::string message{};
    std::string role{};  ///< In words; empty for a flag on the whole record.
};

/// Of a record as JSON, which may come from a trace and so be of any shape.
std::vector<ReviewReason> review_reasons(const json::value& record);

/// "Data Engineer at Northgate Bank", for a role as JSON.
std::string role_label(const json::value& role);

}  // namespace rolecall
