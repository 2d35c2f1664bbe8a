#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

/// What the checks found. A flag's `role` is an index into the submission's roles.
struct Findings {
    std::vector<Flag> faults;    ///< The reader's mistakes, which it gets one chance to mend.
    std::vector<Flag> oddities;  ///< The CV's own, which no second reading would change.

    void fault(std::string code, std::optional<int> role, std::string message) {
        faults.push_back({std::move(code), Severity::review, role, std::move(message)});
    }
    void oddity(std::string code, std::optional<int> role, std::string message, Severity severity = Severity::review) {
        oddities.push_back({std::move(code), severity, role, std::move(message)});
    }
};

}  // namespace rolecall
