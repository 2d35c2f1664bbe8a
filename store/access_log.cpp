#include "store/access_log.hpp"

#include <algorithm>

#include "store/database.hpp"

namespace rolecall {

void log_access(Store& store, std::span<const std::string> ids, std::string_view who, Access access) {
    constexpr std::int64_t same_visit_ms = 600'000;
    Database& database = store.database();
    const auto now = unix_ms_now();
    const auto at = utc_text(now);
    const auto since = utc_text(now - same_visit_ms);
    const auto unlogged_key = [&](const std::string& id) {
        return database.integer(R"(
            SELECT key FROM documents WHERE id = ? AND NOT EXISTS (
                SELECT 1 FROM accesses WHERE document = key AND who = ? AND action = ? AND at BETWEEN ? AND ?))",
                                id, who, access, since, utc_now());
    };
    // Most requests need no entry, and so need not wait for a writer.
    if (std::ranges::none_of(ids, unlogged_key)) {
        return;
    }
    database.write([&] {
        for (const auto& id : ids) {
            if (const auto key = unlogged_key(id); key != 0) {
                database.run("INSERT INTO accesses VALUES (?, ?, ?, ?)", key, who, access, at);
            }
        }
    });
}

json::array accesses_json(Store& store, std::string_view id) {
    json::array accesses;
    for (auto row = store.database().query(
             "SELECT at, who, action FROM accesses JOIN documents ON key = document WHERE id = ? ORDER BY at", id);
         row.next();) {
        accesses.push_back(json::object{{"at", row.text(0)}, {"who", row.text(1)}, {"action", row.text(2)}});
    }
    return accesses;
}

}  // namespace rolecall
