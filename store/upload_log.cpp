#include "store/upload_log.hpp"

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "store/record_rows.hpp"

namespace rolecall {
namespace {

using Names = std::set<std::string, std::less<>>;

/// By `uploads.number`.
using UploadEntries = std::map<std::int64_t, UploadEntry>;

UploadEntries upload_entries_in(Rows row) {
    UploadEntries entries;
    while (row.next()) {
        entries[row.integer(0)] = {.path = row.optional_text(1),
                                   .outcome = row.named<UploadOutcome>(2).value(),
                                   .reason = row.optional_text(3),
                                   .id = row.optional_text(4),
                                   .external_id = row.optional_text(5),
                                   .at = row.text(6)};
    }
    return entries;
}

UploadEntries named_unread_uploads(Database& database) {
    return upload_entries_in(database.query(R"(
        SELECT number, path, outcome, reason, NULL, external_id, at FROM uploads
        WHERE document IS NULL AND path IS NOT NULL)"));
}

/// Without initials.
Names name_words_in(std::string_view text) {
    const std::string folded = folded_words(text);
    Names words;
    for (const auto word : split(folded, ' ')) {
        if (word.size() > 1) {
            words.emplace(word);
        }
    }
    return words;
}

/// What may show whose a file is, when it was never read.
struct Identifiers {
    Names name_words{};
    Names address_words{};
    Names stems{};
    Names external_ids{};
    std::set<Names> full_names{};

    void add_address(std::string_view email) { address_words.merge(name_words_in(email.substr(0, email.find('@')))); }

    void add_file(Database& database, const std::string& id) {
        const auto key = rows::key_of(database, id);
        for (auto row = database.query("SELECT name, email FROM people WHERE document = ?", key); row.next();) {
            Names words = name_words_in(row.text(0));
            if (!words.empty()) {
                full_names.insert(words);
            }
            name_words.merge(words);
            add_address(row.text(1));
        }
        for (const auto& path : database.texts(
                 "SELECT path FROM paths WHERE document = ?1 UNION SELECT path FROM uploads WHERE document = ?1",
                 key)) {
            stems.insert(path_stem(path));
        }
        const auto own = external_ids_of(rows::receipts_of(database, key));
        external_ids.insert(own.begin(), own.end());
    }

    bool is_known_word(std::string_view word) const {
        return name_words.contains(word) || address_words.contains(word);
    }

    /// People run their names together, as in mokafor2024.pdf. A short name would be found in too many words.
    bool holds_known_word(std::string_view word) const {
        constexpr std::size_t shortest = 4;
        constexpr std::size_t longest = 30;
        for (auto rest = word; rest.size() >= shortest; rest.remove_prefix(1)) {
            for (auto length = shortest; length <= std::min(rest.size(), longest); ++length) {
                if (is_known_word(rest.substr(0, length))) {
                    return true;
                }
            }
        }
        return is_known_word(word);
    }

    bool has_id_or_stem_of(const UploadEntry& entry) const {
        return external_ids.contains(entry.external_id.value_or("")) || stems.contains(path_stem(*entry.path));
    }

    bool has_full_name_in(const UploadEntry& entry) const {
        const Names words = name_words_in(*entry.path);
        for (const auto& word : words) {
            for (auto name = full_names.lower_bound({word}); name != full_names.end() && *name->begin() == word;
                 ++name) {
                if (std::ranges::includes(words, *name)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool has_word_in(const UploadEntry& entry) const {
        return std::ranges::any_of(name_words_in(*entry.path), [&](auto& word) { return holds_known_word(word); });
    }

    /// For the identifiers of one person.
    bool surely_fit(const UploadEntry& entry) const {
        if (entry.external_id) {
            return external_ids.contains(*entry.external_id);
        }
        return has_id_or_stem_of(entry) || has_full_name_in(entry);
    }
};

Identifiers identifiers_of_all_but(Database& database, const std::vector<std::string>& ids) {
    const Names left_out(ids.begin(), ids.end());
    Identifiers others;
    for (const auto& id : database.texts("SELECT id FROM documents")) {
        if (!left_out.contains(id)) {
            others.add_file(database, id);
        }
    }
    return others;
}

/// A word of the name is enough, unless the entry is plainly that of someone who stays. `ids` are the files that go.
bool erase_upload_names_with(Database& database, const Identifiers& own, const std::vector<std::string>& ids = {}) {
    std::optional<Identifiers> others;
    const auto is_anothers = [&](const UploadEntry& entry) {
        if (!others) {
            others = identifiers_of_all_but(database, ids);
        }
        const bool has_id_or_stem = others->has_id_or_stem_of(entry);
        const bool has_name = others->has_full_name_in(entry);
        return own.has_full_name_in(entry) ? has_id_or_stem && has_name : has_id_or_stem || has_name;
    };
    bool has_erased = false;
    database.write([&] {
        for (const auto& [number, entry] : named_unread_uploads(database)) {
            if (own.has_id_or_stem_of(entry) || (own.has_word_in(entry) && !is_anothers(entry))) {
                database.run("UPDATE uploads SET path = NULL, folded_path = NULL, external_id = NULL WHERE number = ?",
                             number);
                has_erased = true;
            }
        }
    });
    return has_erased;
}

}  // namespace

json::object to_json(const UploadEntry& entry) {
    return {{"at", entry.at},
            {"path", or_null(entry.path)},
            {"external_id", or_null(entry.external_id)},
            {"outcome", name_of(entry.outcome)},
            {"reason", or_null(entry.reason)},
            {"id", or_null(entry.id)}};
}

bool is_admitted(Store& store, std::string_view id) {
    return rows::key_of(store.database(), id) != 0;
}

void log_upload(Store& store, const std::vector<UploadEntry>& entries) {
    Database& database = store.database();
    database.write([&] {
        const auto now = utc_now();
        for (const auto& entry : entries) {
            // A file that was erased a moment ago has no key, and gets no entry.
            database.run(R"(
                INSERT INTO uploads (document, at, path, folded_path, external_id, outcome, reason)
                SELECT key, ?2, ?3, ?4, ?5, ?6, ?7 FROM (SELECT 1) LEFT JOIN documents ON id = ?1
                WHERE ?1 IS NULL OR key IS NOT NULL)",
                         entry.id, now, entry.path, entry.path ? Text(fold(*entry.path)) : Text(), entry.external_id,
                         entry.outcome, entry.reason);
        }
    });
}

UploadListing list_uploads(Store& store, const UploadFilter& filter, std::size_t offset, std::size_t limit) {
    Database& database = store.database();
    const std::string part = fold(trim(filter.name_part));
    UploadListing listing;
    for (auto row = database.query(
             "SELECT outcome, count(*) FROM uploads WHERE ?1 = '' OR instr(folded_path, ?1) GROUP BY outcome", part);
         row.next();) {
        const auto outcome = row.named<UploadOutcome>(0).value();
        listing.outcomes[outcome] = row.integer(1);
        listing.total += filter.outcome.value_or(outcome) == outcome ? row.integer(1) : 0;
    }
    constexpr auto sql = R"(
        SELECT number, path, outcome, reason, id, external_id, at FROM (
            SELECT * FROM uploads WHERE (?1 IS NULL OR outcome = ?1) AND (?2 = '' OR instr(folded_path, ?2))
            ORDER BY number DESC LIMIT ?3 OFFSET ?4
        ) LEFT JOIN documents ON key = document)";
    for (auto& [number, entry] : upload_entries_in(database.query(sql, filter.outcome, part, limit, offset))) {
        listing.entries.push_back(std::move(entry));
    }
    std::ranges::reverse(listing.entries);
    return listing;
}

std::string path_stem(std::string_view path) {
    std::filesystem::path plain = boost::erase_all_copy(std::string(path), "__MACOSX/");
    return folded_words(plain.replace_extension().string());
}

std::vector<UploadEntry> uploads_of(Store& store, const std::string& id) {
    Database& database = store.database();
    Identifiers identifiers;
    identifiers.add_file(database, id);
    UploadEntries found = named_unread_uploads(database);
    std::erase_if(found, [&](const auto& numbered) { return !identifiers.surely_fit(numbered.second); });
    constexpr auto sql = R"(
        SELECT number, path, outcome, reason, id, external_id, at FROM uploads JOIN documents ON key = document
        WHERE id = ?)";
    found.merge(upload_entries_in(database.query(sql, id)));
    std::vector<UploadEntry> entries;
    for (auto& [number, entry] : found) {
        entries.push_back(std::move(entry));
    }
    return entries;
}

void erase_upload_names(Store& store, const std::vector<std::string>& ids) {
    Identifiers identifiers;
    for (const auto& id : ids) {
        identifiers.add_file(store.database(), id);
    }
    erase_upload_names_with(store.database(), identifiers, ids);
}

bool erase_upload_names_like(Store& store, std::string_view email) {
    Identifiers identifiers;
    identifiers.add_address(email);
    return erase_upload_names_with(store.database(), identifiers);
}

bool erase_upload_names_under(Store& store, std::string_view external_id) {
    return erase_upload_names_with(store.database(), {.external_ids = {std::string(external_id)}});
}

bool erase_unread_uploads(Store& store, int older_than_days) {
    Database& database = store.database();
    bool has_erased = false;
    database.write([&] {
        database.run("DELETE FROM uploads WHERE document IS NULL AND julianday('now') - julianday(at) > ?",
                     older_than_days);
        has_erased = database.integer("SELECT changes()") > 0;
    });
    return has_erased;
}

}  // namespace rolecall
