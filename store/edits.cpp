#include "store/edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "record/cited_lists.hpp"
#include "record/record_json.hpp"

namespace rolecall {
namespace {

void compare(const std::string& field, const json::value& earlier, const json::value& later, std::vector<Edit>& edits) {
    if (earlier != later) {
        edits.push_back({field, json_text(earlier), json_text(later)});
    }
}

std::string role_name(const Role& role) {
    return fmt::format("{}{}{}", role.title.value_or(""), role.title && role.employer ? " at " : "",
                       role.employer.value_or(""));
}

/// Any other member follows from these, unless the role says that a person set it.
constexpr auto typed_members = std::to_array<std::string_view>(
    {"employer", "employer_via", "title", "employment_type", "location", "start", "end", "is_current", "description"});

void compare_role(const std::string& field, const Role& earlier, const Role& later, std::vector<Edit>& edits) {
    const json::value before = to_json(earlier);
    const json::value after = to_json(later);
    for (const auto& member : after.as_object()) {
        const std::string name(member.key());
        const bool is_typed =
            std::ranges::count(typed_members, name) + std::ranges::count(later.corrected_fields, name) > 0;
        if (is_typed && before.at(name) != member.value()) {
            edits.push_back({fmt::format("{}/{}", field, name), json_text(before.at(name)), json_text(member.value()),
                             role_name(earlier)});
        }
    }
}

void compare_roles(const std::vector<Role>& earlier, const std::vector<Role>& later, const RoleOrigins& origins,
                   std::vector<Edit>& edits) {
    for (std::size_t place = 0; place < later.size(); ++place) {
        const auto field = fmt::format("/roles/{}", place);
        if (const auto origin = origins.at(place)) {
            compare_role(field, earlier.at(*origin), later[place], edits);
        } else {
            compare(field, nullptr, to_json(later[place]), edits);
        }
    }
    for (std::size_t place = 0; place < earlier.size(); ++place) {
        if (std::ranges::count(origins, std::optional(place)) == 0) {
            compare(fmt::format("/roles/{}", place), to_json(earlier[place]), nullptr, edits);
        }
    }
}

bool is_about_decision(const Flag& flag) {
    return flag.code == FlagCode::rejected || flag.code == FlagCode::reopened;
}

}  // namespace

RoleOrigins origins_in_place(const Record& earlier, const Record& later) {
    RoleOrigins origins(later.roles.size());
    for (std::size_t place = 0; place < std::min(earlier.roles.size(), origins.size()); ++place) {
        origins[place] = place;
    }
    return origins;
}

std::vector<Edit> edits_between(const Record& earlier, const Record& later, const RoleOrigins& origins) {
    const auto before = to_json(earlier);
    const auto after = to_json(later);
    std::vector<Edit> edits;
    for (const auto& member : after.at("person").as_object()) {
        const auto field = "/person/" + std::string(member.key());
        compare(field, json_at(before, field), member.value(), edits);
    }
    compare_roles(earlier.roles, later.roles, origins, edits);
    std::vector<std::string> fields{"/education", "/skills"};
    for (const auto& list : cited_lists()) {
        fields.push_back(fmt::format("/{}", list.name));
    }
    for (const auto& custom : later.custom) {
        fields.push_back(fmt::format("/custom/{}/value", custom.first));
    }
    for (const auto& field : fields) {
        if (stated_at(before, field) != stated_at(after, field) ||
            (field == "/skills" && earlier.removed_skills != later.removed_skills)) {
            compare(field, json_at(before, field), json_at(after, field), edits);
        }
    }
    return edits;
}

json::value stated_at(const json::value& record, std::string_view field) {
    if (!json_at(record, field).is_array()) {
        return json_at(record, field);
    }
    json::array stated;
    for (json::value entry : array_at(record, field)) {
        if (field == "/skills") {
            entry = json_at(entry, "/listed") == true ? json_at(entry, "/name") : json::value();
        } else if (auto* members = entry.if_object()) {
            members->erase("lines");
            if (field == "/education" && array_at(entry, "/corrected_fields").empty()) {
                members->erase("level");
                members->erase("field");
            }
        }
        if (!entry.is_null()) {
            stated.push_back(std::move(entry));
        }
    }
    return stated;
}

std::optional<Decision> apply_decision(Record& record, std::optional<Decision> made, std::optional<Decision> earlier) {
    if (!made && earlier != Decision::reject) {
        return record.status == Status::accepted ? earlier : std::nullopt;
    }
    const Decision decision = made.value_or(Decision::reject);
    std::erase_if(record.flags, is_about_decision);
    if (decision == Decision::reject) {
        record.flags.push_back({.code = FlagCode::rejected, .message = "A reviewer rejected this record."});
    } else {
        for (auto& flag : record.flags) {
            flag.severity = flag.severity == Severity::review ? Severity::note : flag.severity;
        }
    }
    record.status = status_of(record.flags);
    return decision;
}

void restore_flags(Record& record, const std::vector<Record>& versions) {
    for (auto& flag : record.flags) {
        const auto was_doubt = [&](const Record& version) {
            return std::ranges::any_of(version.flags, [&](const Flag& old) {
                return old.severity == Severity::review && old.code == flag.code && old.message == flag.message;
            });
        };
        // The codes of doubts come before those of notes.
        if (flag.severity == Severity::note &&
            (versions.empty() ? flag.code < FlagCode::no_email : std::ranges::any_of(versions, was_doubt))) {
            flag.severity = Severity::review;
        }
    }
}

void withdraw_decision(Record& record, const std::string& reason) {
    std::erase_if(record.flags, is_about_decision);
    if (record.status != Status::failed) {
        record.flags.push_back({.code = FlagCode::reopened,
                                .message = "A reviewer reopened this record" + (reason.empty() ? "." : ": " + reason)});
    }
    record.status = status_of(record.flags);
}

void remove_role(Record& record, int index) {
    record.roles.erase(record.roles.begin() + index);
    std::erase_if(record.flags, [&](const Flag& flag) { return flag.role == index; });
    for (auto& flag : record.flags) {
        if (flag.role > index) {
            --*flag.role;
        }
    }
}

bool has_like(const std::vector<Flag>& flags, const Flag& flag) {
    return std::ranges::any_of(flags,
                               [&](const Flag& other) { return other.code == flag.code && other.role == flag.role; });
}

}  // namespace rolecall
