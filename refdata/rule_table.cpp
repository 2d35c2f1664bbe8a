#include "refdata/rule_table.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/text.hpp"
#include "refdata/own_list.hpp"

namespace rolecall {
namespace {

/// CSV is written with an apostrophe before what a spreadsheet would take for a formula.
void drop_guards(TableRow& row) {
    static const RE2 guard(R"(^'(['=+@＝＋－＠-]))");
    for (auto& cell : row.cells) {
        RE2::Replace(&cell, guard, R"(\1)");
    }
}

class RuleColumns {
public:
    explicit RuleColumns(const TableRow& header) : entry_(header, {}), used_(entry_.used()) {
        for (const auto* name : {"kind", "action", "entry", "list", "author", "at",
                                 // These are written for the reader's information.
                                 "idle", "mentions", "suggestion", "score", "matched_by", "alternatives"}) {
            used_.push_back(named_[name] = header.column(name));
        }
    }

    const std::vector<std::optional<std::size_t>>& used() const { return used_; }

    /// Empty for a row with no action. Throws Error.
    std::optional<CurationRule> rule_in(const TableRow& row, std::optional<ReferenceKind> kind) const {
        const auto cell = [&](const char* name) { return std::string(row[named_.at(name)]); };
        const auto action = named_.at("action") ? enum_named<RuleAction>(fold(cell("action"))) : RuleAction::link;
        if (!action && cell("action").empty()) {
            return std::nullopt;
        }
        if (!action) {
            throw Error(
                fmt::format(R"(the action is "{}". Write link, never, ignore, add or nothing)", cell("action")));
        }
        kind = cell("kind").empty() ? kind : enum_named<ReferenceKind>(fold(cell("kind")));
        if (!kind) {
            throw Error("the kind must be organisations, titles or skills. Give it in a column, or with --kind");
        }
        CurationRule rule{.kind = *kind, .action = *action, .entry = entry_(row), .author = cell("author")};
        rule.name = std::exchange(rule.entry.name, {});
        if (const auto list = enum_named<refdata::List>(cell("list"))) {
            rule.entry.list = *list;
            rule.entry.name = cell("entry");
        }
        static const RE2 time(R"(\d{4}-\d\d-\d\dT[\d:.]+Z)");
        rule.at = RE2::FullMatch(cell("at"), time) ? cell("at") : "";
        return rule;
    }

private:
    refdata::OwnColumns entry_;
    std::vector<std::optional<std::size_t>> used_;
    std::map<std::string, std::optional<std::size_t>> named_;
};

}  // namespace

RuleTable read_rule_table(const std::filesystem::path& file, std::optional<ReferenceKind> kind) {
    Table table(file,
                [](const TableRow& row) { return row.column("name") && (row.column("id") || row.column("action")); });
    if (!table.has_header()) {
        throw Error(fmt::format(R"({} needs a header with the columns kind, action, name and id, but has "{}".)",
                                file.string(), table.header_text()));
    }
    const auto suggestion = table.header().column("suggestion");
    if (suggestion && !table.header().column("action")) {
        throw Error(fmt::format(R"({} has suggestions, but no column "action" to say which of them are right.)",
                                file.string()));
    }
    const RuleColumns columns(table.header());
    RuleTable read{.notices = table.unused(columns.used())};
    while (auto row = table.next()) {
        try {
            if (const auto fault = table.fault(*row); !fault.empty()) {
                throw Error(fault);
            }
            drop_guards(*row);
            if (auto rule = columns.rule_in(*row, kind)) {
                read.rules.push_back(std::move(*rule));
                read.lines.push_back(row->line);
                read.suggestions.emplace_back((*row)[suggestion]);
            } else {
                ++read.undecided;
            }
        } catch (const Error& fault) {
            throw Error(printable(fmt::format("{}, line {}: {}.", file.string(), row->line, fault.what())));
        }
    }
    return read;
}

}  // namespace rolecall
