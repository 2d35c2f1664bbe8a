#include "store/exports/line.hpp"

#include "record/record_json.hpp"
#include "store/edits.hpp"

namespace rolecall::exports {
namespace {

/// These are in nobody's own catalogue, and the match may be a namesake's.
bool is_starter_id(std::string_view id) {
    return id.starts_with("starter-");
}

/// An occupation's name and ISCO code mean the same anywhere, as does an employer's name that a person chose.
void drop_starter_ids(json::object& line) {
    for (auto& role : line.at("roles").as_array()) {
        for (const std::string_view field : {"organisation", "occupation", "nearest_occupation"}) {
            json::value& link = role.at(field);
            if (!is_starter_id(string_at(link, "/id"))) {
                continue;
            }
            (field != "organisation" || string_at(link, "/chosen_by") == "person" ? link.at("id") : link) = nullptr;
        }
    }
    for (auto& skill : line.at("skills").as_array()) {
        if (is_starter_id(string_at(skill, "/id"))) {
            skill.at("id") = nullptr;
        }
    }
}

/// So that no id is on two of the records that go out by default.
void drop_superseded_ids(json::object& line, const StoredRecord& stored) {
    json::array standing;
    json::array superseded;
    for (const auto& receipt : stored.receipts) {
        if (receipt.external_id) {
            (receipt.superseded_by ? superseded : standing).emplace_back(*receipt.external_id);
        }
    }
    if (!standing.empty() && !superseded.empty()) {
        line.at("source").at("external_id") = standing.front();
        line.at("source").at("external_ids") = std::move(standing);
        line.emplace("superseded_for", std::move(superseded));
    }
}

void renumber_skills_roles(Record& record, int removed) {
    for (auto& skill : record.skills) {
        std::erase(skill.roles, removed);
        for (int& role : skill.roles) {
            role -= role > removed ? 1 : 0;
        }
    }
}

}  // namespace

std::int64_t hold_back_profile_roles(StoredRecord& stored) {
    if (stored.decision == Decision::accept) {
        return 0;
    }
    Record& record = stored.record;
    std::int64_t held_back = 0;
    for (int index = static_cast<int>(record.roles.size()) - 1; index >= 0; --index) {
        if (record.roles[index].origin == Origin::enrichment) {
            remove_role(record, index);
            renumber_skills_roles(record, index);
            ++held_back;
        }
    }
    return held_back;
}

json::object record_line(const StoredRecord& stored) {
    json::object line = std::move(to_json(stored.record).as_object());
    // Whoever loads roles alone must still know when "current" was true.
    for (auto& role : line.at("roles").as_array()) {
        role.as_object().emplace("as_of", iso_text(stored.record.experience.as_of));
    }
    line.emplace("standing", name_of(stored.standing));
    line.emplace("superseded_by", or_null(stored.superseded_by));
    line.emplace("reviewed", is_reviewed(stored));
    drop_starter_ids(line);
    drop_superseded_ids(line, stored);
    return line;
}

json::object withdrawal_line(std::string_view id, std::string_view standing) {
    return {{"schema_version", record_schema_version}, {"id", id}, {"status", "withdrawn"}, {"standing", standing}};
}

}  // namespace rolecall::exports
