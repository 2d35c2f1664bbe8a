// Lists and counts for people who browse a workspace.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "store/record_index.hpp"

namespace rolecall {

/// A record must fit all that is set.
struct RecordFilter {
    std::optional<Standing> standing{};
    Text flag{};
    Text route{};
    std::optional<std::vector<std::int64_t>> found{};  ///< The keys that a search gave, best first.
};

enum class Order { oldest_first, newest_first, as_found };

struct Listing {
    std::size_t total = 0;
    std::vector<std::string> ids{};
};

Listing list_records(Store& store, RecordIndex& index, const RecordFilter& filter, Order order, std::size_t offset,
                     std::size_t limit);

/// Where a record stands among those that fit a filter, oldest first. The list is a ring, and need not hold the record.
struct Neighbours {
    std::size_t total = 0;
    std::optional<std::size_t> position{};  ///< From 1.
    Text previous{};
    Text next{};
};

Neighbours neighbours_of(Store& store, RecordIndex& index, const RecordFilter& filter, std::string_view id);

struct Tally {
    std::string name;
    std::int64_t records = 0;
};

/// How many records each flag would leave, were it the filter's. Most frequent first.
std::vector<Tally> count_flags(Store& store, RecordIndex& index, RecordFilter filter);

/// Tallies come most frequent first.
struct Totals {
    std::vector<Tally> standings;
    std::vector<Tally> routes;
    std::vector<Tally> review_flags;   ///< Of the records that await review.
    std::vector<Tally> failure_flags;  ///< Of those that failed.
    std::vector<Tally> notes;
    std::int64_t runs = 0;
    std::int64_t unpriced_runs = 0;
    Nanodollars spent = 0;
};

Totals totals_of(Store& store, RecordIndex& index);

/// What an export of the whole workspace would hold, and leave out.
struct ExportCounts {
    std::int64_t records = 0;
    std::vector<Tally> held_back{};    ///< By standing.
    std::int64_t roles_held_back = 0;  ///< Only a profile has them, and no person has accepted them.
};

ExportCounts count_export(Store& store, bool all);

struct ListedRun {
    std::string record_id;
    std::string path;
    StoredRun run;
};

/// Newest first.
std::vector<ListedRun> list_runs(Store& store, std::size_t offset, std::size_t limit);
std::int64_t count_runs(Store& store);

/// Each spelling that some role has without an organisation.
std::vector<std::string> unmatched_employers(Store& store);

/// The records in which a role has this employer, as spelled, and no organisation.
std::vector<std::string> records_with_unmatched(Store& store, std::string_view employer);

}  // namespace rolecall
