#include "base/money.hpp"

#include <fmt/core.h>

namespace rolecall {

std::string cost_text(Cost cost) {
    if (!cost) {
        return "an unknown amount";
    }
    return fmt::format("${:.{}f}", in_dollars(*cost), *cost > 0 && *cost < one_dollar ? 5 : 2);
}

}  // namespace rolecall
