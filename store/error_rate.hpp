// What some checks of a random sample say of the share of wrong records among all.
#pragma once

#include <cstdint>
#include <optional>

namespace rolecall {

struct Checks {
    std::int64_t checked = 0;
    std::int64_t wrong = 0;
};

struct Interval {
    double low = 0;
    double high = 1;
};

/// Empty without a check.
std::optional<double> error_rate(Checks checks);

/// Wilson's score interval, at 95%. Unlike the normal approximation, it does not shrink to nothing at 0 errors.
Interval interval_of(Checks checks);

/// How many more it takes for the interval to end at or below `bound`, if errors go on at the rate seen so far.
/// Empty where that rate is not below the bound.
std::optional<std::int64_t> checks_needed(Checks checks, double bound);

/// The same, if no further error is found.
std::int64_t fewest_checks_needed(Checks checks, double bound);

}  // namespace rolecall
