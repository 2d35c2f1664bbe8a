#pragma once

#include <cstddef>

#include "reader/entries/entries.hpp"

namespace rolecall::builtin {

/// Whether the span after an entry's title is a part of it.
/// "Director, Marketing" and "Engineer (Payments)" are titles; "Analyst (contract)" and "Nurse, Leeds" are not.
bool goes_with_title(const History& history, const Entry& entry, std::size_t index);

}  // namespace rolecall::builtin
