#pragma once

#include <optional>
#include <string>

namespace rolecall::search {

/// A line of a CV, or a value of its record that stands on no line, such as one that a reviewer typed.
struct Citation {
    std::optional<int> line{};  ///< From 1, as `parse` numbers it.
    std::string text{};

    bool operator==(const Citation&) const = default;
};

}  // namespace rolecall::search
