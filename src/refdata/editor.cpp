#include "refdata/editor.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "refdata/job_title.hpp"
#include "refdata/organisation_name.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall::refdata {
namespace {

constexpr std::size_t digest_digits = 16;
constexpr std::int64_t large_import = 20'000;

template <class Enum>
std::int64_t number(Enum value) {
    return static_cast<std::int64_t>(value);
}

/// The words under which a name is filed, the plainest first.
std::vector<Words> spellings(ReferenceKind kind, const Name& name) {
    if (kind == ReferenceKind::titles) {
        return {in_singular(title_words(name.text))};
    }
    if (kind == ReferenceKind::skills) {
        return {skill_words(name.text)};
    }
    if (name.type == NameType::domain) {
        return {{name.text}};
    }
    auto all = other_spellings(name.text);
    all.insert(all.begin(), organisation_name(name.text).words);
    return all;
}

bool same_alias(ReferenceKind kind, const std::string& a, const std::string& b) {
    const auto key = [&](const std::string& text) { return joined(spellings(kind, {.text = text}).front(), ""); };
    return key(a) == key(b) &&
           (kind != ReferenceKind::organisations || organisation_name(a).forms == organisation_name(b).forms);
}

void tidy_names(Entry& entry) {
    auto& names = entry.other_names;
    std::erase_if(names, [&](const Name& name) { return name.text.empty() || name.text == entry.name; });
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
}

Entry extended(Entry entry, const Entry& old, Update update) {
    entry.other_names.insert(entry.other_names.end(), old.other_names.begin(), old.other_names.end());
    entry.other_names.push_back({NameType::name, old.name});
    if (update == Update::translate) {
        std::swap(entry.name, entry.other_names.back().text);
    }
    if (entry.code.empty() || (update == Update::translate && !old.code.empty())) {
        entry.code = old.code;
    }
    return entry;
}

std::uint64_t digest_of(const Entry& entry) {
    std::string text = fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}", entry.id, entry.name, entry.country, entry.domain,
                                   entry.parent, entry.status, entry.code);
    for (const auto& name : entry.other_names) {
        text += fmt::format("\n{} {}", number(name.type), name.text);
    }
    return std::stoull(sha256_hex(text).substr(0, digest_digits), nullptr, 16);
}

}  // namespace

Editor::Editor(Database& database) : database_(database), words_(database) {
    if (database_.connection().tryExec("BEGIN IMMEDIATE") != SQLITE_OK) {
        throw Error(fmt::format("cannot change the reference data: {}. If an import is running, wait until it ends.",
                                database_.connection().getErrorMsg()));
    }
    if (!database_.has_schema()) {
        database_.create_schema();
    }
    for (auto rows = database_.query("SELECT kind, list, entries, names, digest FROM lists"); rows.next();) {
        totals_[{static_cast<ReferenceKind>(rows.number(0)), static_cast<List>(rows.number(1))}] = {
            rows.number(2), rows.number(3), static_cast<std::uint64_t>(rows.number(4))};
        names_before_ += rows.number(3);
    }
}

Editor::~Editor() {
    database_.connection().tryExec("ROLLBACK");
}

std::pair<Outcome, RowId> Editor::put(ReferenceKind kind, Entry entry, Update update) {
    const auto row = database_.row_of(kind, entry.id);
    if (!row) {
        tidy_names(entry);
        return {Outcome::added, insert(kind, entry, 0)};
    }
    const Entry old = load(*row);
    if (old.list < entry.list) {
        return {Outcome::outranked, *row};
    }
    if (update != Update::replace && old.list == entry.list) {
        entry = extended(std::move(entry), old, update);
    }
    tidy_names(entry);
    if (entry == old) {
        return {Outcome::unchanged, *row};
    }
    erase(kind, old, *row);
    return {Outcome::updated, insert(kind, entry, *row)};
}

std::int64_t Editor::drop(ReferenceKind kind) {
    std::int64_t dropped = 0;
    for (auto& [list, totals] : totals_) {
        if (list.first == kind) {
            dropped += totals.entries;
            names_before_ -= std::exchange(totals, {}).names;
        }
    }
    database_.drop_key_index();
    database_.run("DELETE FROM names WHERE kind = ?", kind);
    database_.run("DELETE FROM entries WHERE +kind = ?", kind);
    if (kind == ReferenceKind::organisations) {
        words_.clear();
    }
    return dropped;
}

std::int64_t Editor::drop(ReferenceKind kind, List list) {
    std::vector<RowId> doomed;
    for (auto rows = database_.query("SELECT DISTINCT entry FROM names WHERE row BETWEEN ? AND ? AND +kind = ?",
                                     number(list) << list_shift, ((number(list) + 1) << list_shift) - 1, kind);
         rows.next();) {
        doomed.push_back(rows.number(0));
    }
    for (const RowId row : doomed) {
        erase(kind, load(row), row);
    }
    return std::ssize(doomed);
}

void Editor::add_alias(ReferenceKind kind, std::string_view id, std::string_view alias) {
    const auto row = database_.row_of(kind, id);
    if (!row) {
        throw Error(fmt::format("none of the {0} has the id \"{1}\". Find the id with `rolecall ref lookup {0} NAME`.",
                                name_of(kind), id));
    }
    const Name name{NameType::curated, collapse_spaces(valid_utf8(alias))};
    const auto key = name.text.size() > longest_name_bytes ? "" : joined(spellings(kind, name).front(), "");
    if (key.empty()) {
        throw Error(fmt::format("an alias needs a letter or digit, and may have {} bytes.", longest_name_bytes));
    }
    for (const auto& rival : database_.names_keyed(kind, key)) {
        if (rival.type == NameType::curated && same_alias(kind, rival.text, name.text)) {
            database_.run("DELETE FROM curated WHERE kind = ? AND id = ? AND alias = ?", kind,
                          database_.entry(rival.entry).id, rival.text);
            rewrite(kind, rival.entry);
        }
    }
    database_.run("INSERT OR IGNORE INTO curated VALUES (?, ?, ?)", kind, id, name.text);
    rewrite(kind, *row);
}

void Editor::remove_alias(ReferenceKind kind, std::string_view id, std::string_view alias) {
    Words given;
    for (auto rows = database_.query("SELECT alias FROM curated WHERE kind = ? AND id = ?", kind, id); rows.next();) {
        given.push_back(rows.text(0));
    }
    const auto found = std::ranges::find_if(
        given, [&](const std::string& text) { return same_alias(kind, text, std::string(alias)); });
    if (found == given.end()) {
        throw Error(fmt::format("\"{}\" is no curated alias of {}, which has: {}.", alias, id,
                                given.empty() ? "none" : joined(given, "; ")));
    }
    database_.run("DELETE FROM curated WHERE kind = ? AND id = ? AND alias = ?", kind, id, *found);
    if (const auto row = database_.row_of(kind, id)) {
        rewrite(kind, *row);
    }
}

void Editor::refile() {
    std::vector<std::pair<ReferenceKind, RowId>> all;
    for (auto rows = database_.query("SELECT kind, row FROM entries ORDER BY row"); rows.next();) {
        all.emplace_back(static_cast<ReferenceKind>(rows.number(0)), rows.number(1));
    }
    database_.drop_key_index();
    words_.clear();
    // With no words, the old rows are not looked for in the index that was just cleared.
    database_.run("UPDATE names SET words = ''");
    for (const auto& [kind, row] : all) {
        rewrite(kind, row);
    }
}

void Editor::set(std::string_view setting, std::string_view value) {
    database_.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting, value);
}

void Editor::commit() {
    words_.finish();
    if (names_filed_ > large_import) {
        database_.run("INSERT INTO name_words (name_words) VALUES ('optimize')");
    }
    database_.create_key_index();
    database_.run("DELETE FROM lists");
    for (const auto& [list, totals] : totals_) {
        if (totals.entries > 0) {
            database_.run("INSERT INTO lists VALUES (?, ?, ?, ?, ?)", list.first, number(list.second), totals.entries,
                          totals.names, static_cast<std::int64_t>(totals.digest));
        }
    }
    set("version", version());
    database_.run("COMMIT");
}

Entry Editor::load(RowId row) {
    Entry entry = database_.entry(row);
    for (auto rows = database_.query("SELECT type, text FROM names WHERE entry = ? AND type NOT IN (?, ?)", row,
                                     number(NameType::domain), number(NameType::curated));
         rows.next();) {
        entry.other_names.push_back({static_cast<NameType>(rows.number(0)), rows.text(1)});
    }
    tidy_names(entry);
    return entry;
}

RowId Editor::insert(ReferenceKind kind, const Entry& entry, RowId row) {
    database_.run("INSERT INTO entries VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?)", row, kind, entry.id,
                  number(entry.list), entry.name, entry.country, entry.domain, entry.parent, entry.status, entry.code);
    row = database_.connection().getLastInsertRowid();
    std::vector<Name> names{{NameType::name, entry.name}};
    names.insert(names.end(), entry.other_names.begin(), entry.other_names.end());
    if (kind == ReferenceKind::organisations && !domain_of(entry.domain).empty()) {
        names.push_back({NameType::domain, domain_of(entry.domain)});
    }
    for (auto rows = database_.query("SELECT alias FROM curated WHERE kind = ? AND id = ?", kind, entry.id);
         rows.next();) {
        names.push_back({NameType::curated, rows.text(0)});
    }
    for (const auto& name : names) {
        file_name(kind, row, entry.list, name);
    }
    tally(kind, entry, 1);
    return row;
}

void Editor::erase(ReferenceKind kind, const Entry& entry, RowId row) {
    if (kind == ReferenceKind::organisations) {
        for (auto rows = database_.query("SELECT row, words FROM names WHERE entry = ? AND type != ? AND words != ''",
                                         row, number(NameType::domain));
             rows.next();) {
            words_.remove(rows.number(0), rows.text(1));
        }
    }
    database_.run("DELETE FROM names WHERE entry = ?", row);
    database_.run("DELETE FROM entries WHERE row = ?", row);
    tally(kind, entry, -1);
}

void Editor::rewrite(ReferenceKind kind, RowId row) {
    const Entry entry = load(row);
    erase(kind, entry, row);
    insert(kind, entry, row);
}

void Editor::file_name(ReferenceKind kind, RowId entry, List list, const Name& name) {
    const auto [last, is_first] = last_name_.try_emplace(list, number(list) << list_shift);
    if (is_first) {
        auto rows = database_.query("SELECT max(row) FROM names WHERE row < ?", (number(list) + 1) << list_shift);
        rows.next();
        last->second = std::max(last->second, rows.number(0));
    }
    for (const auto& spelling : spellings(kind, name)) {
        const std::string words = joined(spelling);
        database_.run("INSERT INTO names VALUES (?, ?, ?, ?, ?, ?)", ++last->second, entry, kind, number(name.type),
                      name.text, words);
        if (kind == ReferenceKind::organisations && name.type != NameType::domain && !words.empty()) {
            words_.add(last->second, words);
        }
        if (++names_filed_ == large_import + names_before_ / 4) {
            database_.drop_key_index();
        }
    }
}

void Editor::tally(ReferenceKind kind, const Entry& entry, int sign) {
    auto& totals = totals_[{kind, entry.list}];
    totals.entries += sign;
    totals.names += sign * (1 + std::ssize(entry.other_names));
    totals.digest += static_cast<std::uint64_t>(sign) * digest_of(entry);
}

std::string Editor::version() {
    std::string state = database_.setting("rules");
    for (auto rows = database_.query("SELECT kind, list, digest FROM lists UNION ALL SELECT * FROM curated");
         rows.next();) {
        state += fmt::format("\n{}\t{}\t{}", rows.text(0), rows.text(1), rows.text(2));
    }
    return sha256_hex(state).substr(0, digest_digits);
}

}  // namespace rolecall::refdata
