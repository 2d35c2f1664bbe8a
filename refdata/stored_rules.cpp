#include "refdata/stored_rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "refdata/identity.hpp"
#include "refdata/job_title.hpp"
#include "refdata/skill_name.hpp"
#include "refdata/spelling.hpp"

namespace rolecall::refdata {
namespace {

/// From the columns `action, text, id, list, name, author, at`.
CurationRule rule_at(const Rows& row, ReferenceKind kind) {
    return {.kind = kind,
            .action = row.named<RuleAction>(0).value(),
            .name = row.text(1),
            .entry = {.id = row.text(2), .list = static_cast<List>(row.integer(3)), .name = row.text(4)},
            .author = row.text(5),
            .at = row.text(6)};
}

std::vector<CurationRule> rules_in(Rows rows, ReferenceKind kind) {
    std::vector<CurationRule> rules;
    while (rows.next()) {
        rules.push_back(rule_at(rows, kind));
    }
    return rules;
}

/// With no statistics, SQLite would rather read all of a kind by the primary key than use an index.
std::vector<CurationRule> exclusions_keyed(Catalogue& catalogue, ReferenceKind kind, const std::string& key) {
    return rules_in(catalogue.query("SELECT iif(id = '', 'ignore', 'never'), text, id, list, name, author, at "
                                    "FROM exclusions INDEXED BY exclusions_by_key WHERE kind = ? AND key = ?",
                                    number(kind), key),
                    kind);
}

/// Where a list was numbered afresh, a `never` rule follows its entry's name: to bar too much is the lesser fault.
std::vector<RowId> rows_barred(Catalogue& catalogue, const CurationRule& rule) {
    if (const auto row = row_meant(catalogue, rule.kind, rule.entry)) {
        return {*row};
    }
    std::vector<RowId> rows;
    for (const auto& name : catalogue.names_keyed(rule.kind, key_of(rule.kind, rule.entry.name))) {
        if (name.type != NameType::curated && !is_hint(name.type) &&
            is_same_name(rule.kind, name.text, rule.entry.name)) {
            rows.push_back(name.entry);
        }
    }
    return rows;
}

/// Gives the rule its entry as it is now, or marks it as idle.
void bring_up_to_date(Catalogue& catalogue, CurationRule& rule) {
    std::optional<RowId> row;
    if (rule.action == RuleAction::ignore) {
        return;
    }
    if (rule.action != RuleAction::never) {
        row = rule.entry.name.empty() ? std::nullopt : row_meant(catalogue, rule.kind, rule.entry);
    } else if (const auto rows = rows_barred(catalogue, rule); !rows.empty()) {
        // The rule is known by its own id, which an entry that was found by name does not have.
        if (catalogue.row_of(rule.kind, rule.entry.id) != rows.front()) {
            return;
        }
        row = rows.front();
    }
    rule.is_idle = !row;
    if (row) {
        rule.entry = catalogue.entry(*row);
    }
    if (row && rule.action == RuleAction::add) {
        rule.entry.other_names = catalogue.names_of(*row);
        std::erase_if(rule.entry.other_names, [&](const Name& name) { return name.text == rule.name; });
    }
}

std::string plain_key(ReferenceKind kind, std::string_view query) {
    if (kind == ReferenceKind::titles) {
        const Words bare = without_circumstances(without_seniority(without_circumstances(title_words(query))));
        return joined(in_singular(bare), "");
    }
    return kind == ReferenceKind::skills ? joined(without_level(skill_words(query)), "") : "";
}

bool is_by_very_name(const std::optional<Found>& sure) {
    return sure && enum_named<NameType>(sure->matched_by).has_value();
}

}  // namespace

std::optional<RowId> row_meant(Catalogue& catalogue, ReferenceKind kind, const Entry& meant) {
    const auto row = catalogue.row_of(kind, meant.id);
    if (!row) {
        return std::nullopt;
    }
    Entry entry = catalogue.entry(*row);
    if (entry.name == meant.name) {
        return row;
    }
    entry.other_names = catalogue.names_of(*row);
    return is_same_entry(catalogue, kind, entry, meant.list, meant.name) ? row : std::nullopt;
}

std::vector<CurationRule> stored_rules(Catalogue& catalogue, ReferenceKind kind, std::string_view part,
                                       std::size_t limit) {
    const std::string wanted = fold(trim(part));
    std::vector<CurationRule> rules;
    auto rows = catalogue.query(R"(
        SELECT 'add', name, id, list, name, author, at FROM additions JOIN entries USING (kind, id) WHERE kind = ?1
        UNION ALL SELECT 'link', alias, id, list, name, author, at FROM curated WHERE kind = ?1
        UNION ALL SELECT iif(id = '', 'ignore', 'never'), text, id, list, name, author, at FROM exclusions
        WHERE kind = ?1 ORDER BY 7 DESC, 2, 1, 3)",
                                number(kind));
    while (rules.size() < limit && rows.next()) {
        CurationRule rule = rule_at(rows, kind);
        if (wanted.empty() ||
            fold(joined(Words{rule.name, rule.entry.id, rule.entry.name}, "\n")).find(wanted) != std::string::npos) {
            bring_up_to_date(catalogue, rules.emplace_back(std::move(rule)));
        }
    }
    return rules;
}

std::vector<CurationRule> rules_about(Catalogue& catalogue, ReferenceKind kind, std::string_view name) {
    const auto key = key_of(kind, name);
    auto rules = exclusions_keyed(catalogue, kind, key);
    // An idle alias is filed under no key, so only its very spelling finds it.
    std::set<std::string> aliases{std::string(name)};
    for (const auto& filed : catalogue.names_keyed(kind, key)) {
        if (filed.type == NameType::curated) {
            aliases.insert(filed.text);
        }
    }
    for (const auto& alias : aliases) {
        auto rows = catalogue.query(
            "SELECT 'link', alias, id, list, name, author, at FROM curated INDEXED BY curated_by_alias "
            "WHERE kind = ? AND alias = ?",
            number(kind), alias);
        std::ranges::move(rules_in(std::move(rows), kind), std::back_inserter(rules));
    }
    std::erase_if(rules, [&](const CurationRule& rule) { return !is_same_name(kind, rule.name, name); });
    for (auto& rule : rules) {
        bring_up_to_date(catalogue, rule);
    }
    return rules;
}

std::vector<CurationRule> rules_for(Catalogue& catalogue, ReferenceKind kind, std::string_view id) {
    auto rows = catalogue.query(R"(
        SELECT 'link', alias, id, list, name, author, at FROM curated WHERE kind = ?1 AND id = ?2
        UNION ALL SELECT 'add', name, id, list, name, author, at FROM additions JOIN entries USING (kind, id)
        WHERE kind = ?1 AND id = ?2 ORDER BY 1 DESC)",
                                number(kind), id);
    auto rules = rules_in(std::move(rows), kind);
    for (auto& rule : rules) {
        bring_up_to_date(catalogue, rule);
    }
    return rules;
}

Exclusions::Exclusions(Catalogue& catalogue, ReferenceKind kind, std::string_view query,
                       const std::optional<Found>& sure) {
    if (catalogue.integer("SELECT 1 FROM exclusions WHERE kind = ?", number(kind)) == 0) {
        return;
    }
    const auto key = key_of(kind, query);
    auto rules = exclusions_keyed(catalogue, kind, key);
    if (const auto plain = plain_key(kind, query); !plain.empty() && plain != key) {
        // To ignore "Manager" says nothing of "Senior Manager".
        std::ranges::copy_if(exclusions_keyed(catalogue, kind, plain), std::back_inserter(rules),
                             [](const CurationRule& rule) { return rule.action == RuleAction::never; });
    }
    for (const auto& rule : rules) {
        if (is_by_very_name(sure) && !is_same_name(kind, rule.name, query)) {
            continue;
        }
        if (rule.action == RuleAction::ignore) {
            is_ignored_ = true;
        } else {
            std::ranges::copy(rows_barred(catalogue, rule), std::inserter(barred_, barred_.end()));
        }
    }
    // A rule that has followed its entry to another id yields to an alias that was given to that id.
    if (!barred_.empty() && sure && sure->matched_by == name_of(NameType::curated) &&
        std::ranges::count(rules, catalogue.entry(sure->entry).id, [](const auto& rule) { return rule.entry.id; }) ==
            0) {
        barred_.erase(sure->entry);
    }
}

}  // namespace rolecall::refdata
