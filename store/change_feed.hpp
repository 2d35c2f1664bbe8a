// Keeps a copy in memory up to date with the store, from its log of changes.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "store/store.hpp"

namespace rolecall {

/// Of `documents.key`, with both ends.
struct KeyRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

class ChangeFeed {
public:
    /// Calls `load` for each record that any process has changed since the last call. The first time, and after an
    /// erasure or a throw, it calls `clear` and then `load` for all.
    void catch_up(Store& store, const std::function<void()>& clear, const std::function<void(KeyRange)>& load);

private:
    std::optional<std::int64_t> last_change_;
};

}  // namespace rolecall
