#include "store/exports/postgres/reference_rows.hpp"

#include <vector>

namespace rolecall::postgres {
namespace {

/// PostgreSQL's text cannot hold a NUL.
json::value column_text(std::string text) {
    std::erase(text, '\0');
    return or_null(unless_empty(text));
}

}  // namespace

void add_entry_ids(EntryIds& ids, const json::value& line) {
    for (const auto& role : array_at(line, "/roles")) {
        ids.emplace(ReferenceKind::organisations, string_at(role, "/organisation/id"));
        ids.emplace(ReferenceKind::titles, string_at(role, "/occupation/id"));
        ids.emplace(ReferenceKind::titles, string_at(role, "/nearest_occupation/id"));
    }
    for (const auto& skill : array_at(line, "/skills")) {
        ids.emplace(ReferenceKind::skills, string_at(skill, "/id"));
    }
}

void add_entry_id(EntryIds& ids, const NameLink& link) {
    static const std::map<std::string_view, ReferenceKind> kinds{{"organisation", ReferenceKind::organisations},
                                                                 {"occupation", ReferenceKind::titles},
                                                                 {"skill", ReferenceKind::skills}};
    ids.emplace(kinds.at(link.kind), link.id.value_or(""));
}

ReferenceRows reference_rows(Reference& reference, EntryIds ids) {
    ReferenceRows rows;
    for (std::vector unvisited(ids.begin(), ids.end()); !unvisited.empty();) {
        const auto [kind, id] = unvisited.back();
        unvisited.pop_back();
        const auto entry = reference.find(kind, id);
        if (!entry) {
            continue;
        }
        json::object row{{"id", column_text(id)}, {"name", column_text(entry->name)}, {"list", entry->list}};
        if (kind == ReferenceKind::skills) {
            rows["reference_skills"].push_back(std::move(row));
        } else if (kind == ReferenceKind::titles) {
            row["code"] = column_text(entry->code);
            rows["occupations"].push_back(std::move(row));
        } else {
            const auto parent = reference.parent_of(id);
            const std::string parent_id = parent && parent->list != "starter" ? parent->id : "";
            row.insert({{"country", column_text(entry->country)},
                        {"domain", column_text(entry->domain)},
                        {"status", column_text(entry->status)},
                        {"parent_id", column_text(parent_id)},
                        {"parent_name", column_text(parent ? parent->name : entry->parent)}});
            rows["organisations"].push_back(std::move(row));
            // A list may go round in a circle.
            if (ids.emplace(kind, parent_id).second) {
                unvisited.emplace_back(kind, parent_id);
            }
        }
    }
    return rows;
}

}  // namespace rolecall::postgres
