// Opening the store, and finding and loading its records.
#include "store/store.hpp"

#include <fmt/core.h>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>

#include "base/text.hpp"
#include "record/record_json.hpp"
#include "store/record_rows.hpp"
#include "store/same_person.hpp"
#include "store/search_index.hpp"

namespace rolecall {
namespace {

constexpr std::size_t shortest_prefix = 4;

Record record_in(const std::string& text, std::string_view id) {
    try {
        json::monotonic_resource memory(4 * text.size());
        return record_from_json(json::parse(text, &memory));
    } catch (const std::exception&) {
        throw UnsoundRecord(fmt::format("record {:.12} in records.db is damaged. Restore it from a backup.", id));
    }
}

/// The migration marks them, as SQL cannot fold a name.
void fill_names_and_phones(Database& database) {
    constexpr auto unfilled = "SELECT document, name, phone FROM people WHERE name_and_phone = '' LIMIT 1";
    if (database.integer(unfilled) == 0) {
        return;
    }
    const auto next = [&]() -> std::optional<std::pair<std::int64_t, Person>> {
        auto row = database.query(unfilled);
        if (!row.next()) {
            return std::nullopt;
        }
        return std::pair(row.integer(0), Person{.name = row.text(1), .phone = row.text(2)});
    };
    database.write([&] {
        while (const auto found = next()) {
            database.run("UPDATE people SET name_and_phone = ? WHERE document = ?", name_and_phone(found->second),
                         found->first);
        }
    });
}

}  // namespace

std::optional<StoredRecord> rows::load(Database& database, std::string_view id) {
    auto row = database.query(R"(
        SELECT j.json, r.standing, r.revision, r.decision, r.corrected, r.superseded_by, d.key, d.first_seen,
               r.changed_at, u.model, u.enrichment, u.ocr_language, u.program, u.at
        FROM documents d JOIN records r ON r.document = d.key JOIN record_json j ON j.document = d.key
        LEFT JOIN runs u ON u.document = d.key AND u.trace_id = r.trace_id
        WHERE d.id = ?)",
                              id);
    if (!row.next()) {
        return std::nullopt;
    }
    return StoredRecord{.record = record_in(row.text(0), id),
                        .standing = row.named<Standing>(1).value(),
                        .revision = row.integer(2),
                        .decision = row.named<Decision>(3),
                        .corrected = row.integer(4) != 0,
                        .superseded_by = row.optional_text(5),
                        .receipts = receipts_of(database, row.integer(6)),
                        .first_seen = row.text(7),
                        .changed_at = row.text(8),
                        .provenance = provenance_at(row, 9),
                        .read_at = row.text(13)};
}

Store::Store(const Workspace& workspace)
    : root_(canonical(workspace.root())),
      database_(std::make_unique<Database>(workspace.records_file(), store_migrations())) {
    fill_names_and_phones(*database_);
    index_migrated_records(*database_);
}

Store::~Store() = default;

std::string Store::identity() {
    return database_->texts("SELECT id FROM workspace").at(0);
}

std::optional<StoredRecord> Store::load(std::string_view id) {
    return rows::load(*database_, id);
}

std::vector<std::string> Store::find(std::string_view typed) {
    if (typed.empty()) {
        return {};
    }
    const auto ids_at = [&](std::string_view where, const std::string& value) {
        return database_->texts(
            fmt::format("SELECT id FROM documents JOIN records ON document = key WHERE {} ORDER BY id", where), value);
    };
    // What a file holds now comes before what a file of that name once held.
    const std::filesystem::path path(typed);
    auto ids = ids_at("key IN (SELECT document FROM paths WHERE file = CAST(? AS BLOB))", absolute_file(path));
    for (const auto* where : {"key IN (SELECT document FROM paths WHERE path = ?)", "path = ?"}) {
        if (ids.empty()) {
            ids = ids_at(where, valid_utf8(typed));
        }
    }
    if (ids.empty() && typed.size() >= shortest_prefix) {
        ids = ids_at("id >= ?1 AND id < ?1 || 'g'", std::string(typed));
    }
    return ids;
}

StoredRecord Store::find_one(std::string_view typed) {
    const auto ids = find(typed);
    if (ids.size() > 1) {
        throw Error(fmt::format("\"{}\" fits {} records, such as {:.12} and {:.12}. Give one's id.", typed, ids.size(),
                                ids[0], ids[1]));
    }
    auto stored = ids.empty() ? std::nullopt : load(ids.front());
    if (!stored) {
        throw Error(fmt::format("no record has the id or path \"{}\". Search for it in `rolecall serve`.", typed));
    }
    return *stored;
}

void Store::for_each(const std::function<void(StoredRecord)>& visit, std::optional<Standing> only) {
    const auto ids = database_->texts(
        "SELECT id FROM records JOIN documents ON key = document WHERE ?1 IS NULL OR standing = ?1 ORDER BY path, id",
        only);
    for (const auto& id : ids) {
        if (auto stored = load(id); stored && (!only || stored->standing == *only)) {
            visit(std::move(*stored));
        }
    }
}

std::int64_t Store::count(Standing standing) {
    return database_->integer("SELECT count(*) FROM records WHERE standing = ?", standing);
}

std::vector<std::string> Store::likely_same_person(std::string_view id) {
    return database_->texts(R"(
        SELECT b.id FROM documents a JOIN likely_same_person ON document = a.key JOIN documents b ON b.key = other
        WHERE a.id = ? ORDER BY b.id)",
                            id);
}

std::vector<StoredRun> Store::runs(std::string_view id) {
    static const auto sql = fmt::format(
        "SELECT {} FROM runs JOIN documents ON key = document WHERE id = ? ORDER BY number", rows::run_columns);
    std::vector<StoredRun> found;
    for (auto row = database_->query(sql, id); row.next();) {
        found.push_back(rows::run_at(row));
    }
    return found;
}

Text Store::forced_run(std::string_view command) {
    auto row = database_->query("SELECT began FROM forced_runs WHERE command = ?", command);
    return row.next() ? Text(row.text(0)) : std::nullopt;
}

void Store::begin_forced_run(std::string_view command, std::string_view at) {
    database_->run("INSERT OR IGNORE INTO forced_runs VALUES (?, ?)", command, at);
}

void Store::end_forced_run(std::string_view command) {
    database_->run("DELETE FROM forced_runs WHERE command = ?", command);
}

}  // namespace rolecall
