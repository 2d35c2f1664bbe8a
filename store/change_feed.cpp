#include "store/change_feed.hpp"

#include <limits>
#include <utility>

#include "store/database.hpp"

namespace rolecall {

void ChangeFeed::catch_up(Store& store, const std::function<void()>& clear, const std::function<void(KeyRange)>& load) {
    Database& database = store.database();
    // Read first: a change that lands meanwhile is loaded again next time.
    const auto latest = store.last_change();
    const auto since = std::exchange(last_change_, std::nullopt);
    // The log has no key for what was erased.
    if (!since || database.integer("SELECT 1 FROM changes WHERE number > ? AND kind = 'erased'", since) != 0) {
        clear();
        load({0, std::numeric_limits<std::int64_t>::max()});
    } else {
        auto changed =
            database.query("SELECT key FROM changes CROSS JOIN documents USING (id) WHERE number > ?", since);
        while (changed.next()) {
            load({changed.integer(0), changed.integer(0)});
        }
    }
    last_change_ = latest;
}

}  // namespace rolecall
