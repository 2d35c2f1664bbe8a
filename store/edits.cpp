#include "store/edits.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/cited_lists.hpp"
#include "record/record_json.hpp"

namespace rolecall {
namespace {

void compare(const std::string& field, const json::value& earlier, const json::value& later, std::vector<Edit>& edits) {
    if (earlier != later) {
        edits.push_back({field, json_text(earlier), json_text(later)});
    }
}

void compare_members(const std::string& field, const json::value& earlier, const json::value& later,
                     std::vector<Edit>& edits) {
    json::object members = later.as_object();
    members.insert(earlier.as_object().begin(), earlier.as_object().end());
    for (const auto& member : members) {
        const std::string pointer = '/' + std::string(member.key());
        if (pointer != "/confidence") {
            compare(field + pointer, json_at(earlier, pointer), json_at(later, pointer), edits);
        }
    }
}

/// The places of those of `roles` that `others` lacks.
std::vector<std::size_t> only_in(const std::vector<Role>& roles, std::vector<Role> others) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < roles.size(); ++place) {
        if (const auto same = std::ranges::find(others, roles[place]); same != others.end()) {
            others.erase(same);
        } else {
            places.push_back(place);
        }
    }
    return places;
}

void compare_roles(const std::vector<Role>& earlier, const std::vector<Role>& later, std::vector<Edit>& edits) {
    auto gone = only_in(earlier, later);
    for (const auto place : only_in(later, earlier)) {
        const auto field = fmt::format("/roles/{}", place);
        // A role is known by the text that it was read from.
        const auto former = std::ranges::find_if(gone, [&](auto old) { return earlier[old].raw == later[place].raw; });
        if (former == gone.end()) {
            compare(field, nullptr, to_json(later[place]), edits);
        } else {
            compare_members(field, to_json(earlier[*former]), to_json(later[place]), edits);
            gone.erase(former);
        }
    }
    for (const auto place : gone) {
        compare(fmt::format("/roles/{}", place), to_json(earlier[place]), nullptr, edits);
    }
}

}  // namespace

std::vector<Edit> edits_between(const Record& earlier, const Record& later) {
    const auto before = to_json(earlier);
    const auto after = to_json(later);
    std::vector<Edit> edits;
    compare_members("/person", before.at("person"), after.at("person"), edits);
    compare_roles(earlier.roles, later.roles, edits);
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
            if (field == "/education") {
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
    std::erase_if(record.flags, [](const Flag& flag) { return flag.code == FlagCode::rejected; });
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
