#include "store/exports/line.hpp"

#include "record/record_json.hpp"
#include "store/edits.hpp"

namespace rolecall::exports {

std::int64_t hold_back_profile_roles(StoredRecord& stored) {
    if (stored.decision == Decision::accept) {
        return 0;
    }
    Record& record = stored.record;
    std::int64_t held_back = 0;
    for (int index = static_cast<int>(record.roles.size()) - 1; index >= 0; --index) {
        if (record.roles[index].origin == Origin::enrichment) {
            remove_role(record, index);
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
    return line;
}

json::object withdrawal_line(std::string_view id, std::string_view standing) {
    return {{"schema_version", record_schema_version}, {"id", id}, {"status", "withdrawn"}, {"standing", standing}};
}

}  // namespace rolecall::exports
