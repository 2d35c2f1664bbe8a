#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "record/record.hpp"

namespace rolecall {

/// What the checks found. A flag's `role` is an index into the submission's roles.
struct Findings {
    std::vector<Flag> faults;    ///< The reader's mistakes, which it gets one chance to mend.
    std::vector<Flag> oddities;  ///< The CV's own, which no second reading would change.

    void fault(FlagCode code, std::optional<int> role, std::string message) {
        faults.push_back({code, Severity::review, role, std::move(message)});
    }
    void oddity(FlagCode code, std::optional<int> role, std::string message, std::string rule = {}) {
        oddities.push_back({code, Severity::review, role, std::move(message), std::move(rule)});
    }
    /// An empty quote says that the CV has no such thing, and is no fault.
    void not_in_cv(std::string_view field, std::string_view quote) {
        if (!trim(quote).empty()) {
            fault(FlagCode::not_in_cv, std::nullopt,
                  fmt::format("The {} \"{}\" does not stand in the CV.", field, quote));
        }
    }
};

}  // namespace rolecall
