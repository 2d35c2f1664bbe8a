// Each record's standing, route and flags, held in memory and kept up to date from the store's log of changes.
// Asking SQLite for the keys that fit a common flag takes 40 ms at 100,000 records; a pass over this takes a few.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "store/change_feed.hpp"

namespace rolecall {

/// For any number of threads, each with its own Store on one workspace.
class RecordIndex {
public:
    struct Mark {
        Severity severity{};
        std::string code;

        bool operator==(const Mark&) const = default;
    };

    struct Entry {
        std::optional<Standing> standing{};  ///< Unset for a key that has no record.
        std::string route{};
        std::vector<Mark> flags{};  ///< Each once.
    };

    /// By key. It holds every change that any process had stored when the call began.
    void read(Store& store, const std::function<void(const std::vector<Entry>&)>& visit);

private:
    void load(Database& database, KeyRange keys);

    std::mutex mutex_;
    ChangeFeed feed_;
    std::vector<Entry> entries_;
};

}  // namespace rolecall
