#include "store/error_rate.hpp"

#include <rapidcheck.h>

#include <cmath>

#include "support/catch.hpp"

namespace rolecall {

TEST_CASE("the interval is Wilson's") {
    // Newcombe's examples (Statistics in Medicine 17, 1998).
    const auto is_near = [](Checks checks, double low, double high) {
        const Interval interval = interval_of(checks);
        return std::abs(interval.low - low) < 1e-4 && std::abs(interval.high - high) < 1e-4;
    };
    CHECK(is_near({263, 81}, 0.2553, 0.3662));
    CHECK(is_near({148, 15}, 0.0624, 0.1605));
    CHECK(is_near({20, 0}, 0, 0.1611));
    CHECK(is_near({29, 1}, 0.0061, 0.1718));
    CHECK(is_near({0, 0}, 0, 1));
}

TEST_CASE("no more checks are needed exactly when the interval ends within the bound") {
    REQUIRE(rc::check([] {
        const auto checked = *rc::gen::inRange<std::int64_t>(1, 2000);
        const Checks checks{checked, *rc::gen::inRange<std::int64_t>(0, checked / 8 + 1)};
        const double bound = *rc::gen::inRange(1, 200) / 1000.0;
        const auto more = checks_needed(checks, bound);
        RC_ASSERT(more.has_value() == (*error_rate(checks) < bound));
        RC_ASSERT((more == 0) == (interval_of(checks).high <= bound));
        const auto fewest = fewest_checks_needed(checks, bound);
        RC_ASSERT(interval_of({checked + fewest, checks.wrong}).high <= bound);
        RC_ASSERT(fewest == 0 || interval_of({checked + fewest - 1, checks.wrong}).high > bound);
    }));
    CHECK(checks_needed({}, 0.05) == 73);
    CHECK(checks_needed({100, 1}, 0.02) == 653);
}

}  // namespace rolecall
