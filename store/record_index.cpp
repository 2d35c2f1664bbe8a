#include "store/record_index.hpp"

#include <algorithm>
#include <utility>

#include "store/database.hpp"

namespace rolecall {

void RecordIndex::read(Store& store, const std::function<void(const std::vector<Entry>&)>& visit) {
    const std::scoped_lock lock(mutex_);
    feed_.catch_up(store, [&] { entries_.clear(); }, [&](KeyRange keys) { load(store.database(), keys); });
    visit(entries_);
}

void RecordIndex::load(Database& database, KeyRange keys) {
    auto rows = database.query(R"(
        SELECT document, standing, route, severity, code FROM records LEFT JOIN flags USING (document)
        WHERE document BETWEEN ? AND ? ORDER BY document)",
                               keys.first, keys.last);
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
