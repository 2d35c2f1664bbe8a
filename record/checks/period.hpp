// A model's own reading of a role's dates. It counts only where code cannot read them, and the digits bear it out.
#pragma once

#include <optional>
#include <string_view>

#include "record/partial_date.hpp"

namespace rolecall {

struct Period {
    std::optional<PartialDate> start{};
    std::optional<PartialDate> end{};
    bool is_open = false;
};

/// "2019-06/2021", "2021/now" or "/2020-03". One date alone is both ends.
std::optional<Period> parse_period(std::string_view text);

/// Whether these two ends, as written, can mean the period: it has each of their numbers, and no year or day besides.
bool is_borne_out(const Period& period, std::string_view start, std::string_view end);

}  // namespace rolecall
