#include "store/browse.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "store/database.hpp"
#include "store/record_rows.hpp"

namespace rolecall {
namespace {

using Keys = std::vector<std::int64_t>;

bool fits_filter(const RecordIndex::Entry& entry, const RecordFilter& filter) {
    return entry.standing && (!filter.standing || entry.standing == filter.standing) &&
           (!filter.route || entry.route == *filter.route) &&
           (!filter.flag || std::ranges::count(entry.flags, *filter.flag, &RecordIndex::Mark::code) > 0);
}

/// In the order of `found`, or else of key.
template <class Visit>
void for_each_fitting(Store& store, RecordIndex& index, const RecordFilter& filter, const Visit& visit) {
    index.read(store, [&](const auto& entries) {
        for (std::size_t at = 0; at < (filter.found ? filter.found->size() : entries.size()); ++at) {
            const auto key = filter.found ? static_cast<std::size_t>((*filter.found)[at]) : at;
            if (key < entries.size() && fits_filter(entries[key], filter)) {
                visit(static_cast<std::int64_t>(key), entries[key]);
            }
        }
    });
}

Keys keys_of(Store& store, RecordIndex& index, const RecordFilter& filter) {
    Keys keys;
    for_each_fitting(store, index, filter, [&](std::int64_t key, const auto& /*entry*/) { keys.push_back(key); });
    return keys;
}

/// Empty for one that was erased a moment ago.
Text id_of(Database& database, std::int64_t key) {
    auto row = database.query("SELECT id FROM documents WHERE key = ?", key);
    return row.next() ? row.optional_text(0) : std::nullopt;
}

/// There are some tens of names at most.
void count_in(std::vector<Tally>& tallies, std::string_view name) {
    const auto found = std::ranges::find(tallies, name, &Tally::name);
    ++(found == tallies.end() ? tallies.emplace_back(Tally{std::string(name)}) : *found).records;
}

void count_in(Totals& totals, const RecordIndex::Entry& entry) {
    count_in(totals.standings, name_of(*entry.standing));
    if (!entry.route.empty()) {
        count_in(totals.routes, entry.route);
    }
    for (const auto& [severity, code] : entry.flags) {
        if (severity == Severity::note) {
            count_in(totals.notes, code);
        } else if (entry.standing == Standing::needs_review) {
            count_in(totals.review_flags, code);
        } else if (entry.standing == Standing::failed && severity == Severity::failure) {
            count_in(totals.failure_flags, code);
        }
    }
}

}  // namespace

Listing list_records(Store& store, RecordIndex& index, const RecordFilter& filter, Order order, std::size_t offset,
                     std::size_t limit) {
    auto keys = keys_of(store, index, filter);
    if (filter.found && order != Order::as_found) {
        std::ranges::sort(keys);
    }
    if (order == Order::newest_first) {
        std::ranges::reverse(keys);
    }
    Listing listing{.total = keys.size()};
    for (auto at = offset; at < keys.size() && listing.ids.size() < limit; ++at) {
        if (auto id = id_of(store.database(), keys[at])) {
            listing.ids.push_back(std::move(*id));
        }
    }
    return listing;
}

Neighbours neighbours_of(Store& store, RecordIndex& index, const RecordFilter& filter, std::string_view id) {
    Database& database = store.database();
    auto keys = keys_of(store, index, filter);
    Neighbours neighbours{.total = keys.size()};
    const auto key = rows::key_of(database, id);
    const auto at = static_cast<std::size_t>(std::ranges::lower_bound(keys, key) - keys.begin());
    if (std::erase(keys, key) > 0) {
        neighbours.position = at + 1;
    }
    if (!keys.empty()) {
        neighbours.previous = id_of(database, keys[(at + keys.size() - 1) % keys.size()]);
        neighbours.next = id_of(database, keys[at % keys.size()]);
    }
    return neighbours;
}

std::vector<Tally> count_flags(Store& store, RecordIndex& index, RecordFilter filter) {
    filter.flag.reset();
    std::vector<Tally> tallies;
    for_each_fitting(store, index, filter, [&](std::int64_t /*key*/, const RecordIndex::Entry& entry) {
        for (const auto& mark : entry.flags) {
            // A record may have one code at two severities.
            if (&*std::ranges::find(entry.flags, mark.code, &RecordIndex::Mark::code) == &mark) {
                count_in(tallies, mark.code);
            }
        }
    });
    std::ranges::stable_sort(tallies, std::greater(), &Tally::records);
    return tallies;
}

Totals totals_of(Store& store, RecordIndex& index) {
    Database& database = store.database();
    Totals totals;
    index.read(store, [&](const auto& entries) {
        for (const auto& entry : entries) {
            if (entry.standing) {
                count_in(totals, entry);
            }
        }
    });
    for (auto* tallies :
         {&totals.standings, &totals.routes, &totals.review_flags, &totals.failure_flags, &totals.notes}) {
        std::ranges::stable_sort(*tallies, std::greater(), &Tally::records);
    }
    auto runs = database.query("SELECT count(*), count(*) - count(cost_nanodollars), sum(cost_nanodollars) FROM runs");
    runs.next();
    totals.runs = runs.integer(0);
    totals.unpriced_runs = runs.integer(1);
    totals.spent = runs.integer(2);
    return totals;
}

ExportCounts count_export(Store& store, bool all) {
    Database& database = store.database();
    ExportCounts counts;
    for (auto row = database.query("SELECT standing, count(*) FROM records GROUP BY standing"); row.next();) {
        if (all || row.named<Standing>(0) == Standing::accepted) {
            counts.records += row.integer(1);
        } else {
            counts.held_back.push_back({row.text(0), row.integer(1)});
        }
    }
    counts.roles_held_back = database.integer(R"(
        SELECT count(*) FROM roles CROSS JOIN records USING (document)
        WHERE origin = 'enrichment' AND decision IS NOT 'accept' AND (? OR standing = 'accepted'))",
                                              all);
    return counts;
}

std::vector<ListedRun> list_runs(Store& store, std::size_t offset, std::size_t limit) {
    static const auto sql = fmt::format(R"(
        SELECT {}, id, (SELECT path FROM records WHERE document = key)
        FROM (SELECT * FROM runs ORDER BY number DESC LIMIT ? OFFSET ?) JOIN documents ON key = document
        ORDER BY number DESC)",
                                        rows::run_columns);
    std::vector<ListedRun> runs;
    for (auto row = store.database().query(sql, limit, offset); row.next();) {
        runs.push_back({.record_id = row.text(10), .path = row.text(11), .run = rows::run_at(row)});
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

}  // namespace rolecall
