// Punctuation cuts some names apart ("Acme, Inc.") and leaves others stuck to a town ("Walmart Dallas, TX").
#pragma once

#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

std::vector<Span> regrouped(std::vector<Span> spans);

}  // namespace rolecall::builtin
