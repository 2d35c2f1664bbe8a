#include "store/error_rate.hpp"

#include <algorithm>
#include <cmath>

namespace rolecall {
namespace {

/// The square of the normal distribution's 97.5th percentile.
constexpr double z_squared = 1.959964 * 1.959964;
/// Beyond any workspace, and within an integer.
constexpr double most_checks = 1e12;

std::int64_t lacking(Checks checks, double total) {
    return std::max<std::int64_t>(static_cast<std::int64_t>(std::min(std::ceil(total), most_checks)) - checks.checked,
                                  0);
}

}  // namespace

std::optional<double> error_rate(Checks checks) {
    if (checks.checked == 0) {
        return std::nullopt;
    }
    return static_cast<double>(checks.wrong) / static_cast<double>(checks.checked);
}

Interval interval_of(Checks checks) {
    const auto rate = error_rate(checks);
    if (!rate) {
        return {};
    }
    const auto count = static_cast<double>(checks.checked);
    const double centre = (count * *rate + z_squared / 2) / (count + z_squared);
    const double margin = std::sqrt(z_squared * (count * *rate * (1 - *rate) + z_squared / 4)) / (count + z_squared);
    return {checks.wrong == 0 ? 0 : centre - margin, checks.wrong == checks.checked ? 1 : centre + margin};
}

std::optional<std::int64_t> checks_needed(Checks checks, double bound) {
    const double room = bound - error_rate(checks).value_or(0);
    if (room <= 0) {
        return std::nullopt;
    }
    // The interval ends where the rate lies z standard errors below: solved for the count.
    return lacking(checks, z_squared * bound * (1 - bound) / (room * room));
}

std::int64_t fewest_checks_needed(Checks checks, double bound) {
    // With the errors fixed, the same equation is a quadratic in the root of the count.
    const double spread = z_squared * bound * (1 - bound);
    const double root =
        (std::sqrt(spread) + std::sqrt(spread + 4 * bound * static_cast<double>(checks.wrong))) / (2 * bound);
    return lacking(checks, root * root);
}

}  // namespace rolecall
