#include "store/exports/cursor.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/hash.hpp"
#include "store/database.hpp"

namespace rolecall::exports {
namespace {

std::string cursor_at(Store& store, std::int64_t number) {
    const auto change = store.database().texts("SELECT id || at FROM changes WHERE number = ?", number);
    return fmt::format("{}@{:.8}", number, sha256_hex(store.identity() + (change.empty() ? "" : change.front())));
}

/// As the store writes times; empty where it is no ISO 8601 date or time. One without a zone is UTC.
std::string utc_time(Store& store, const std::string& typed) {
    // SQLite would also take "now", a day's number, and 30 February.
    const auto day = parse_iso_date(typed.substr(0, 10));
    if (!day || precision_of(*day) != Precision::day) {
        return {};
    }
    return store.database().texts("SELECT strftime('%Y-%m-%dT%H:%M:%fZ', ?)", typed).at(0);
}

}  // namespace

std::string latest_cursor(Store& store) {
    return cursor_at(store, store.last_change());
}

std::int64_t change_before(Store& store, const std::string& since) {
    std::int64_t number = 0;
    if (RE2::FullMatch(since, R"((\d+)@[0-9a-f]{8})", &number)) {
        if (since != cursor_at(store, number) || number > store.last_change()) {
            throw Error(fmt::format(
                "the cursor {} comes from another workspace, or from a later copy of this one. Start over with "
                "--since 0.",
                since));
        }
        return number;
    }
    if (since == "0") {
        return 0;
    }
    const std::string time = utc_time(store, since);
    if (time.empty()) {
        throw Error(fmt::format(
            "--since takes the cursor that an export printed, 0 for the beginning, a date such as 2026-03-01 or a time "
            "such as 2026-03-01T09:30+01:00, not \"{}\".",
            since));
    }
    return store.last_change_before(time);
}

}  // namespace rolecall::exports
