// A place in a workspace's log of changes, as "412@9f2c51ab". The hash is of that change, because the numbers of
// another workspace, or of this one before it was restored, would silently skip changes.
#pragma once

#include <cstdint>
#include <string>

#include "store/store.hpp"

namespace rolecall::exports {

std::string latest_cursor(Store& store);

/// The number of the last change that `since` leaves out: a cursor, 0, a date or a time.
/// Throws Error for anything else.
std::int64_t change_before(Store& store, const std::string& since);

}  // namespace rolecall::exports
