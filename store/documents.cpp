// The files behind the records: where they lie, and their parsed text.
#include <algorithm>

#include "base/hash.hpp"
#include "documents/document_json.hpp"
#include "store/database.hpp"
#include "store/record_rows.hpp"
#include "store/search_index.hpp"
#include "store/store.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

/// As `paths.file` has it.
std::string stored_file(const std::string& file, const fs::path& root) {
    const std::string prefix = root / "";
    return file.starts_with(prefix) ? file.substr(prefix.size()) : file;
}

std::vector<Place> places_in(Rows row, const fs::path& root) {
    std::vector<Place> places;
    while (row.next()) {
        places.push_back({row.text(0), root / row.text(1), row.text(2), row.integer(3)});
    }
    return places;
}

Receipts receipts_after(Receipts known, const Arrival& arrival) {
    if (arrival.replaces_ids && !arrival.receipts.empty()) {
        std::erase_if(known, [&](const Receipt& old) {
            return old.external_id && std::ranges::count(arrival.receipts, old.external_id, &Receipt::external_id) == 0;
        });
    }
    return merged(std::move(known), arrival.receipts);
}

void write_receipts(Database& database, std::int64_t key, const Arrival& arrival) {
    if (arrival.receipts.empty()) {
        return;
    }
    const Receipts known = rows::receipts_of(database, key);
    const Receipts receipts = receipts_after(known, arrival);
    if (receipts == known) {
        return;
    }
    const auto earlier = rows::load(database, arrival.id);
    database.run("DELETE FROM receipts WHERE document = ?", key);
    for (int position = 0; const auto& [external_id, received, first_seen, superseded_by, is_from_mail] : receipts) {
        // A manifest that follows its files does not change the order in which they came.
        database.run(R"(
            INSERT INTO receipts SELECT key, ?2, ?3, ?4, coalesce(?5, iif(?2 = 0, first_seen, ?6)), ?7
            FROM documents WHERE key = ?1)",
                     key, position++, external_id, received ? Text(iso_text(*received)) : Text(),
                     unless_empty(first_seen), arrival.at, superseded_by);
    }
    if (earlier) {
        rows::put(database, earlier, earlier->record, ChangeKind::updated, true);
    }
}

/// A script may save every CV under one name. Then the new file mends nothing for whoever sent the one before.
bool leaves_a_sender_without_cv(Database& database, const std::string& former, const Arrival& arrival) {
    return !external_ids_of(arrival.receipts).empty() && database.integer(R"(
        SELECT 1 FROM receipts own WHERE document = ?1 AND external_id IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM receipts WHERE external_id = own.external_id AND document != ?1))",
                                                                          rows::key_of(database, former)) != 0;
}

}  // namespace

bool Store::admit(const Arrival& arrival) {
    const Place& place = arrival.place;
    const std::string file = stored_file(place.file, root_);
    const auto holder = [&] {
        return database_->texts(
            "SELECT id FROM paths JOIN documents ON key = document "
            "WHERE file = CAST(? AS BLOB) AND member = ? AND entry = ?",
            file, place.member, place.entry);
    };
    const Receipts known = arrival.receipts.empty() ? Receipts() : receipts(arrival.id);
    if (holder() == std::vector{arrival.id} && receipts_after(known, arrival) == known) {
        return true;
    }
    std::optional<std::int64_t> key;
    database_->write([&] {
        const auto former = holder();
        key = rows::admit_document(*database_, arrival.id, arrival.at);
        if (!key) {
            return;
        }
        write_receipts(*database_, *key, arrival);
        if (former == std::vector{arrival.id}) {
            return;
        }
        database_->run("INSERT OR REPLACE INTO paths VALUES (?, ?, CAST(? AS BLOB), ?, ?)", *key, place.path, file,
                       place.member, place.entry);
        for (const auto& id : former) {
            rows::settle_failure(*database_, id,
                                 leaves_a_sender_without_cv(*database_, id, arrival) ? Text() : arrival.id);
        }
        rows::settle_failure(*database_, arrival.id, std::nullopt);
    });
    return key.has_value();
}

std::vector<Place> Store::places(std::string_view id) {
    constexpr auto sql =
        "SELECT path, file, member, entry FROM paths JOIN documents ON key = document WHERE id = ? ORDER BY path";
    return places_in(database_->query(sql, id), root_);
}

Receipts Store::receipts(std::string_view id) {
    return rows::receipts_of(*database_, rows::key_of(*database_, id));
}

std::vector<Place> Store::unread_places() {
    constexpr auto sql = R"(
        SELECT path, file, member, entry FROM paths
        WHERE substr(file, 1, 1) != CAST('/' AS BLOB) AND document NOT IN (SELECT document FROM records)
        ORDER BY document)";
    return places_in(database_->query(sql), root_);
}

std::optional<std::string> Store::original(std::string_view id) {
    PlaceReader reader;
    for (const auto& place : places(id)) {
        auto content = reader.read(place);
        if (auto* bytes = std::get_if<std::string>(&content); bytes != nullptr && sha256_hex(*bytes) == id) {
            return std::move(*bytes);
        }
    }
    return std::nullopt;
}

std::optional<StoredText> Store::text(std::string_view id) {
    auto row = database_->query(
        "SELECT json, parser, ocr_language FROM texts JOIN documents ON key = document WHERE id = ?", id);
    if (!row.next()) {
        return std::nullopt;
    }
    return StoredText{parse_result_from_json(parse_json(row.text(0)).value()), row.text(1), row.text(2)};
}

void Store::save_text(std::string_view id, const StoredText& text) {
    database_->write([&] {
        database_->run("INSERT OR REPLACE INTO texts SELECT key, ?, ?, ? FROM documents WHERE id = ?", text.parser,
                       text.ocr_language, json_text(to_json(text.parsed)), id);
        index_afresh(*database_, rows::key_of(*database_, id));
    });
}

}  // namespace rolecall
