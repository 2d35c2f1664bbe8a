#include "refdata/editor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "refdata/identity.hpp"
#include "refdata/organisation_name.hpp"
#include "refdata/spelling.hpp"
#include "refdata/version.hpp"

namespace rolecall::refdata {
namespace {

constexpr std::size_t digest_digits = 16;
constexpr std::int64_t large_import = 20'000;

void tidy_names(Entry& entry) {
    auto& names = entry.other_names;
    std::erase_if(names, [&](const Name& name) { return name.text.empty() || name.text == entry.name; });
    // A text that comes as two types of name keeps the surer one.
    std::ranges::sort(names, {}, [](const Name& name) { return std::tie(name.text, name.type); });
    names.erase(std::ranges::unique(names, {}, &Name::text).begin(), names.end());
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

Editor::Editor(Catalogue& catalogue) : catalogue_(catalogue), words_(catalogue) {
    last_entry_ = catalogue_.integer("SELECT max(row) FROM entries");
    for (auto rows = catalogue_.query("SELECT kind, list, entries, names, digest FROM lists"); rows.next();) {
        totals_[{static_cast<ReferenceKind>(rows.integer(0)), static_cast<List>(rows.integer(1))}] = {
            rows.integer(2), rows.integer(3), static_cast<std::uint64_t>(rows.integer(4))};
        names_before_ += rows.integer(3);
    }
}

void Editor::edit(Catalogue& catalogue, const std::function<void(Editor&)>& work) {
    catalogue.write([&] {
        Editor editor(catalogue);
        work(editor);
        editor.finish();
    });
}

std::pair<Outcome, RowId> Editor::put(ReferenceKind kind, Entry entry, Update update) {
    const auto row = catalogue_.row_of(kind, entry.id);
    if (!row) {
        tidy_names(entry);
        return {Outcome::added, insert(kind, entry, ++last_entry_)};
    }
    const Entry old = load(*row);
    if (old.list < entry.list) {
        return {Outcome::outranked, *row};
    }
    if (entry.list == List::own) {
        // From now on it is the list's.
        catalogue_.run("DELETE FROM additions WHERE kind = ? AND id = ?", number(kind), entry.id);
    }
    if (update != Update::replace && old.list == entry.list) {
        entry = extended(std::move(entry), old, update);
    }
    tidy_names(entry);
    if (entry == old) {
        return {Outcome::unchanged, *row};
    }
    if (old.list == List::own && entry.name != old.name) {
        catalogue_.run("INSERT OR IGNORE INTO renamings VALUES (?, ?, ?, ?)", number(kind), entry.id, old.name,
                       entry.name);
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
    catalogue_.drop_key_index();
    catalogue_.run("DELETE FROM names WHERE kind = ?", number(kind));
    catalogue_.run("DELETE FROM entries WHERE +kind = ?", number(kind));
    catalogue_.run("DELETE FROM additions WHERE kind = ?", number(kind));
    if (kind == ReferenceKind::organisations) {
        words_.clear();
    }
    return dropped;
}

std::int64_t Editor::drop(ReferenceKind kind, List list) {
    std::vector<RowId> doomed;
    for (auto rows = catalogue_.query("SELECT DISTINCT entry FROM names WHERE row BETWEEN ? AND ? AND +kind = ?",
                                      number(list) << list_shift, ((number(list) + 1) << list_shift) - 1, number(kind));
         rows.next();) {
        doomed.push_back(rows.integer(0));
    }
    for (const RowId row : doomed) {
        erase(kind, load(row), row);
    }
    return std::ssize(doomed);
}

void Editor::put_rule(const CurationRule& rule) {
    const auto kind = number(rule.kind);
    const Entry& entry = rule.entry;
    if (rule.action == RuleAction::add) {
        put(rule.kind, entry, Update::replace);
        catalogue_.run("INSERT INTO additions VALUES (?, ?, ?, ?)", kind, entry.id, rule.author, rule.at);
    } else if (rule.action == RuleAction::link) {
        catalogue_.run("INSERT INTO curated VALUES (?, ?, ?, ?, ?, ?, ?)", kind, entry.id, rule.name,
                       number(entry.list), entry.name, rule.author, rule.at);
        if (!rule.is_idle) {
            file_name(rule.kind, catalogue_.row_of(rule.kind, entry.id).value(), entry.list,
                      {NameType::curated, rule.name});
        }
    } else {
        catalogue_.run("INSERT INTO exclusions VALUES (?, ?, ?, ?, ?, ?, ?, ?)", kind, key_of(rule.kind, rule.name),
                       rule.name, entry.id, number(entry.list), entry.name, rule.author, rule.at);
    }
}

void Editor::erase_rule(const CurationRule& rule) {
    const auto kind = number(rule.kind);
    const std::string& id = rule.entry.id;
    const auto row = catalogue_.row_of(rule.kind, id);
    if (rule.action == RuleAction::add) {
        catalogue_.run("DELETE FROM additions WHERE kind = ? AND id = ?", kind, id);
        erase(rule.kind, load(row.value()), *row);
    } else if (rule.action == RuleAction::link) {
        catalogue_.run("DELETE FROM curated WHERE kind = ? AND id = ? AND alias = ?", kind, id, rule.name);
        unfile(rule.kind, catalogue_.query("DELETE FROM names WHERE entry = ? AND type = ? AND text = ? "
                                           "RETURNING row, type, words",
                                           row, number(NameType::curated), rule.name));
    } else {
        catalogue_.run("DELETE FROM exclusions WHERE kind = ? AND text = ? AND id = ?", kind, rule.name, id);
    }
}

void Editor::refile() {
    std::vector<std::pair<ReferenceKind, RowId>> all;
    for (auto rows = catalogue_.query("SELECT kind, row FROM entries ORDER BY row"); rows.next();) {
        all.emplace_back(static_cast<ReferenceKind>(rows.integer(0)), rows.integer(1));
    }
    catalogue_.drop_key_index();
    words_.clear();
    // With no words, the old rows are not looked for in the index that was just cleared.
    catalogue_.run("UPDATE names SET words = ''");
    for (const auto& [kind, row] : all) {
        rewrite(kind, row);
    }
    for (const auto kind : reference_kinds) {
        for (const auto& text : catalogue_.texts("SELECT text FROM exclusions WHERE kind = ?", number(kind))) {
            catalogue_.run("UPDATE exclusions SET key = ? WHERE kind = ? AND text = ?", key_of(kind, text),
                           number(kind), text);
        }
    }
}

void Editor::set(std::string_view setting, std::string_view value) {
    catalogue_.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting, value);
}

/// Whether an entry that has another name is still the same depends on the rest of its list, which may come after it.
void Editor::reconsider_aliases() {
    std::vector<RowId> renamed;
    for (auto rows = catalogue_.query("SELECT DISTINCT row FROM curated c CROSS JOIN entries e USING (kind, id) "
                                      "WHERE kind = ? AND c.name != e.name",
                                      number(ReferenceKind::organisations));
         rows.next();) {
        renamed.push_back(rows.integer(0));
    }
    for (const RowId row : renamed) {
        rewrite(ReferenceKind::organisations, row);
    }
}

void Editor::finish() {
    catalogue_.create_key_index();
    reconsider_aliases();
    words_.finish();
    if (names_filed_ > large_import) {
        catalogue_.run("INSERT INTO name_words (name_words) VALUES ('optimize')");
    }
    catalogue_.create_key_index();
    catalogue_.run("DELETE FROM lists");
    for (const auto& [list, totals] : totals_) {
        if (totals.entries > 0) {
            catalogue_.run("INSERT INTO lists VALUES (?, ?, ?, ?, ?)", number(list.first), number(list.second),
                           totals.entries, totals.names, static_cast<std::int64_t>(totals.digest));
        }
    }
    set("version", version());
}

Entry Editor::load(RowId row) {
    Entry entry = catalogue_.entry(row);
    entry.other_names = catalogue_.names_of(row);
    tidy_names(entry);
    return entry;
}

RowId Editor::insert(ReferenceKind kind, const Entry& entry, RowId row) {
    catalogue_.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row, number(kind), entry.id,
                   number(entry.list), entry.name, entry.country, entry.domain, entry.parent, entry.status, entry.code);

    std::vector<Name> names{{NameType::name, entry.name}};
    names.insert(names.end(), entry.other_names.begin(), entry.other_names.end());
    if (kind == ReferenceKind::organisations && !domain_of(entry.domain).empty()) {
        names.push_back({NameType::domain, domain_of(entry.domain)});
    }
    for (auto rows =
             catalogue_.query("SELECT alias, list, name FROM curated WHERE kind = ? AND id = ? AND name IS NOT NULL",
                              number(kind), entry.id);
         rows.next();) {
        if (is_same_entry(catalogue_, kind, entry, static_cast<List>(rows.integer(1)), rows.text(2))) {
            names.push_back({NameType::curated, rows.text(0)});
        }
    }
    for (const auto& name : names) {
        file_name(kind, row, entry.list, name);
    }
    tally(kind, entry, 1);
    return row;
}

void Editor::unfile(ReferenceKind kind, Rows deleted) {
    while (deleted.next()) {
        if (kind == ReferenceKind::organisations && deleted.integer(1) != number(NameType::domain) &&
            !deleted.text(2).empty()) {
            words_.remove(deleted.integer(0), deleted.text(2));
        }
    }
}

void Editor::erase(ReferenceKind kind, const Entry& entry, RowId row) {
    unfile(kind, catalogue_.query("DELETE FROM names WHERE entry = ? RETURNING row, type, words", row));
    catalogue_.run("DELETE FROM entries WHERE row = ?", row);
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
        last->second = std::max(last->second, catalogue_.integer("SELECT max(row) FROM names WHERE row < ?",
                                                                 (number(list) + 1) << list_shift));
    }
    for (const auto& spelling : spellings(kind, name)) {
        const std::string words = joined(spelling);
        catalogue_.run("INSERT INTO names VALUES (?, ?, ?, ?, ?, ?)", ++last->second, entry, number(kind),
                       number(name.type), name.text, words);
        if (kind == ReferenceKind::organisations && name.type != NameType::domain && !words.empty()) {
            words_.add(last->second, words);
        }
        if (++names_filed_ == large_import + names_before_ / 4) {
            catalogue_.drop_key_index();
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
    std::string version;
    for (const auto kind : reference_kinds) {
        std::string state = catalogue_.setting("rules");
        // An exclusion's id alone does not say what it bars, as a later list may give that id to something else.
        for (auto rows = catalogue_.query(R"(
                 SELECT list, digest FROM lists WHERE kind = ?1
                 UNION ALL SELECT id, alias FROM active_aliases WHERE kind = ?1
                 UNION ALL SELECT * FROM (SELECT json_array(id, list, name), text FROM exclusions WHERE kind = ?1
                                          ORDER BY text, id))",
                                          number(kind));
             rows.next();) {
            state += fmt::format("\n{}\t{}", rows.text(0), rows.text(1));
        }
        version += sha256_hex(state).substr(0, version_digits_per_kind);
    }
    return version;
}

}  // namespace rolecall::refdata
