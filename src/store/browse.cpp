#include "store/browse.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "store/database.hpp"
#include "store/record_rows.hpp"

namespace rolecall {
namespace {

using Keys = std::vector<std::int64_t>;

/// Further words would narrow nothing that these have not, and each costs a pass over the index.
constexpr std::size_t most_search_words = 8;

Keys sorted_keys(Rows rows) {
    Keys keys;
    while (rows.next()) {
        keys.push_back(rows.integer(0));
    }
    if (!std::ranges::is_sorted(keys)) {
        std::ranges::stable_sort(keys);  // A merge sort, as they come in a few sorted runs.
    }
    keys.erase(std::ranges::unique(keys).begin(), keys.end());
    return keys;
}

/// Cuts words as the index does, which keeps + and # for C++ and C#. No other mark gets through to FTS5's syntax.
std::string search_expression(std::string_view typed, std::optional<SearchField> field) {
    static const RE2 word_pattern(R"(([\pL\pN+#]+))");
    const std::string text = fold(typed);
    re2::StringPiece rest(text);
    std::string expression;
    std::string word;
    for (std::size_t count = 0; count < most_search_words && RE2::FindAndConsume(&rest, word_pattern, &word); ++count) {
        expression += fmt::format("\"{}\"* ", word);
    }
    return field && !expression.empty() ? fmt::format("{} : ({})", name_of(*field), expression) : expression;
}

Keys keys_of(Database& database, const RecordFilter& filter) {
    std::optional<Keys> keys;
    const auto narrow = [&](Rows rows) {
        Keys found = sorted_keys(std::move(rows));
        if (keys) {
            Keys both;
            std::ranges::set_intersection(*keys, found, std::back_inserter(both));
            found = std::move(both);
        }
        keys = std::move(found);
    };
    if (!trim(filter.words).empty()) {
        const auto expression = search_expression(filter.words, filter.field);
        if (expression.empty()) {
            return {};
        }
        narrow(database.query("SELECT rowid FROM search WHERE search MATCH ?", expression));
    }
    if (filter.flag) {
        narrow(database.query("SELECT document FROM flags WHERE severity IN ('note', 'review', 'failure') AND code = ?",
                              filter.flag));
    }
    if (filter.route && filter.standing) {
        narrow(database.query("SELECT document FROM records WHERE route = ? AND standing = ?", filter.route,
                              filter.standing));
    } else if (filter.route) {
        narrow(database.query("SELECT document FROM records WHERE route = ?", filter.route));
    } else if (filter.standing) {
        narrow(database.query("SELECT document FROM records WHERE standing = ?", filter.standing));
    } else if (!keys) {
        narrow(database.query("SELECT document FROM records INDEXED BY records_by_standing"));
    }
    return std::move(*keys);
}

/// Empty for one that was erased a moment ago.
Text id_of(Database& database, std::int64_t key) {
    auto row = database.query("SELECT id FROM documents WHERE key = ?", key);
    return row.next() ? row.optional_text(0) : std::nullopt;
}

std::vector<Tally> tallies(Rows rows) {
    std::vector<Tally> found;
    while (rows.next()) {
        found.push_back({rows.text(0), rows.integer(1)});
    }
    std::ranges::stable_sort(found, std::greater(), &Tally::records);
    return found;
}

}  // namespace

Listing list_records(Store& store, const RecordFilter& filter, Order order, std::size_t offset, std::size_t limit) {
    auto keys = keys_of(store.database(), filter);
    if (order == Order::newest_first) {
        std::ranges::reverse(keys);
    }
    Listing listing{.total = keys.size()};
    for (auto index = offset; index < keys.size() && listing.ids.size() < limit; ++index) {
        if (auto id = id_of(store.database(), keys[index])) {
            listing.ids.push_back(std::move(*id));
        }
    }
    return listing;
}

Neighbours neighbours_of(Store& store, const RecordFilter& filter, std::string_view id) {
    Database& database = store.database();
    auto keys = keys_of(database, filter);
    Neighbours neighbours{.total = keys.size()};
    const auto key = rows::key_of(database, id);
    const auto index = static_cast<std::size_t>(std::ranges::lower_bound(keys, key) - keys.begin());
    if (std::erase(keys, key) > 0) {
        neighbours.position = index + 1;
    }
    if (!keys.empty()) {
        neighbours.previous = id_of(database, keys[(index + keys.size() - 1) % keys.size()]);
        neighbours.next = id_of(database, keys[index % keys.size()]);
    }
    return neighbours;
}

Totals totals_of(Store& store) {
    Database& database = store.database();
    const auto flags_of = [&](Standing standing, Severity severity) {
        return tallies(database.query(R"(
            SELECT code, count(DISTINCT document) FROM flags
            WHERE severity = ? AND +document IN (SELECT document FROM records WHERE standing = ?) GROUP BY code)",
                                      severity, standing));
    };
    Totals totals{
        .standings = tallies(database.query("SELECT standing, count(*) FROM records GROUP BY standing")),
        .routes = tallies(database.query("SELECT route, count(*) FROM records WHERE route IS NOT NULL GROUP BY route")),
        .review_flags = flags_of(Standing::needs_review, Severity::review),
        .failure_flags = flags_of(Standing::failed, Severity::failure),
        .notes = tallies(
            database.query("SELECT code, count(DISTINCT document) FROM flags WHERE severity = 'note' GROUP BY code"))};
    auto runs = database.query("SELECT count(*), count(*) - count(cost_nanodollars), sum(cost_nanodollars) FROM runs");
    runs.next();
    totals.runs = runs.integer(0);
    totals.unpriced_runs = runs.integer(1);
    totals.spent = runs.integer(2);
    return totals;
}

std::vector<ListedRun> list_runs(Store& store, std::size_t offset, std::size_t limit) {
    auto rows = store.database().query(R"(
        SELECT id, path, u.trace_id, u.reader, prompt_version, cost_nanodollars, at, u.status
        FROM (SELECT rowid AS number, * FROM runs ORDER BY rowid DESC LIMIT ? OFFSET ?) u
        JOIN documents ON key = u.document JOIN records USING (document) ORDER BY number DESC)",
                                       limit, offset);
    std::vector<ListedRun> runs;
    while (rows.next()) {
        const Run run{rows.text(2), rows.text(3), rows.text(4), rows.is_null(5) ? Cost() : rows.integer(5)};
        runs.push_back({rows.text(0), rows.text(1), {run, rows.text(6), rows.named<Status>(7).value()}});
    }
    return runs;
}

std::int64_t count_runs(Store& store) {
    return store.database().integer("SELECT count(*) FROM runs");
}

std::vector<std::string> unmatched_employers(Store& store) {
    return store.database().texts(
        "SELECT DISTINCT employer FROM roles WHERE organisation_id IS NULL AND employer > ''");
}

std::vector<std::string> records_with_unmatched(Store& store, std::string_view employer) {
    return store.database().texts(
        "SELECT DISTINCT id FROM roles JOIN documents ON key = document WHERE organisation_id IS NULL AND employer = ?",
        employer);
}

std::vector<Place> unread_places(Store& store, const std::string& folder) {
    auto rows = store.database().query(R"(
        SELECT path, file FROM paths
        WHERE file > CAST(?1 || '/' AS BLOB) AND file < CAST(?1 || '0' AS BLOB)
            AND document NOT IN (SELECT document FROM records)
        ORDER BY document)",
                                       folder);
    std::vector<Place> places;
    while (rows.next()) {
        places.push_back({rows.text(0), rows.text(1)});
    }
    return places;
}

}  // namespace rolecall
