// Where two things meet with only a space between them: "Acme GmbH Bremen", "Cashier Dallas".
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

/// The span, cut wherever its words leave no doubt.
std::vector<Span> parted_at_seams(Span span);

/// Words [0, place) and those from `place + skipped` on.
std::pair<Span, Span> parted_at(const Span& span, std::size_t place, std::size_t skipped = 0);

/// The likeliest title and employer within a span that may hold both.
std::optional<std::pair<Span, Span>> title_and_employer_in(const Span& span);

}  // namespace rolecall::builtin
