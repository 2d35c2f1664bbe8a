#include "store/record_index.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "store/database.hpp"

namespace rolecall {

void RecordIndex::read(Store& store, const std::function<void(const std::vector<Entry>&)>& visit) {
    const std::lock_guard lock(mutex_);
    Database& database = store.database();
    // Read first: a change that lands meanwhile is loaded again next time.
    const auto latest = store.last_change();
    const auto since = std::exchange(last_change_, std::nullopt);
    // The log has no key for what was erased.
    if (!since || database.integer("SELECT 1 FROM changes WHERE number > ? AND kind = 'erased'", since) != 0) {
        entries_.clear();
        load(database, 0, std::numeric_limits<std::int64_t>::max());
    } else {
        auto changed =
            database.query("SELECT key FROM changes CROSS JOIN documents USING (id) WHERE number > ?", since);
        while (changed.next()) {
            load(database, changed.integer(0), changed.integer(0));
        }
    }
    last_change_ = latest;
    visit(entries_);
}

void RecordIndex::load(Database& database, std::int64_t first_key, std::int64_t last_key) {
    auto rows = database.query(R"(
        SELECT document, standing, route, severity, code FROM records LEFT JOIN flags USING (document)
        WHERE document BETWEEN ? AND ? ORDER BY document)",
                               first_key, last_key);
    for (std::size_t key_before = 0; rows.next();) {
        const auto key = static_cast<std::size_t>(rows.integer(0));
        if (std::exchange(key_before, key) != key) {
            entries_.resize(std::max(entries_.size(), key + 1));
            entries_[key] = {rows.named<Standing>(1), rows.text(2)};
        }
        if (const auto severity = rows.named<Severity>(3)) {
            const Mark mark{*severity, rows.text(4)};
            if (std::ranges::count(entries_[key].flags, mark) == 0) {
                entries_[key].flags.push_back(mark);
            }
        }
    }
}

}  // namespace rolecall
