#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace rolecall {

/// Billionths of a US dollar: a token's price is a whole number of them, so sums are exact.
using Nanodollars = std::int64_t;

/// Empty where a price is unknown, which is never the same as free.
using Cost = std::optional<Nanodollars>;

inline constexpr Nanodollars one_dollar = 1'000'000'000;

inline Cost add_costs(Cost a, Cost b) {
    return a && b ? Cost(*a + *b) : std::nullopt;
}

inline double in_dollars(Nanodollars amount) {
    return static_cast<double>(amount) / one_dollar;
}

/// "$12.50", "$0.00190", or that the price is unknown.
std::string cost_text(Cost cost);

}  // namespace rolecall
