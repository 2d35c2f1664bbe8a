#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "record/record.hpp"

namespace rolecall {

/// Something that code cannot confirm from the text. Its flag stands unless two models, apart, read the same.
struct Unconfirmed {
    Flag flag;
    int line = 0;
    bool needs_image = false;  ///< Both must have seen the page that holds the line.
};

/// What the checks found. A flag's `role` is an index into the submission's roles.
struct CheckFlags {
    std::vector<Flag> faults;    ///< The reader's mistakes, which it gets one chance to mend.
    std::vector<Flag> cv_flags;  ///< The CV's own, which no second reading would change.
    std::vector<Unconfirmed> unconfirmed;

    void fault(FlagCode code, std::optional<int> role, std::string message, std::string rule = {}) {
        faults.push_back({code, Severity::review, role, std::move(message), std::move(rule)});
    }
    void flag_cv(FlagCode code, std::optional<int> role, std::string message, std::string rule = {}) {
        cv_flags.push_back({code, Severity::review, role, std::move(message), std::move(rule)});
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
