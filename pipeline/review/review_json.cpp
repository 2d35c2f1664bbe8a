#include "pipeline/review/review_json.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/record_json.hpp"

namespace rolecall {
namespace {

/// Null clears a value; leaving the member out keeps it.
Typed typed_at(const json::value& object, std::string_view member) {
    const bool is_given = object.is_object() && object.get_object().contains(member);
    return is_given ? Typed(string_at(object, fmt::format("/{}", member))) : std::nullopt;
}

std::optional<int> number_at(const json::value& value, std::string_view pointer) {
    return json_at(value, pointer).is_null() ? std::nullopt
                                             : std::optional(static_cast<int>(integer_at(value, pointer)));
}

NewValue<std::vector<std::string>> texts_at(const json::value& value, std::string_view pointer) {
    if (!json_at(value, pointer).is_array()) {
        return std::nullopt;
    }
    std::vector<std::string> texts;
    for (const auto& text : array_at(value, pointer)) {
        texts.emplace_back(text.as_string());
    }
    return texts;
}

std::vector<int> lines_at(const json::value& entry) {
    std::vector<int> lines;
    for (const auto& line : array_at(entry, "/lines")) {
        lines.push_back(number_at(line, "").value_or(0));
    }
    return lines;
}

ListEntry list_entry(const CitedList& list, const json::value& typed) {
    ListEntry entry;
    for (const auto& part : list.parts) {
        entry.parts.emplace(part.name, string_at(typed, fmt::format("/{}", part.name)));
    }
    entry.lines = lines_at(typed);
    return entry;
}

TypedFields typed_fields(const json::object& custom) {
    TypedFields fields;
    for (const auto& [name, value] : custom) {
        auto& texts = fields[std::string(name)];
        if (value.is_array()) {
            texts = texts_at(value, "").value();
        } else if (!value.is_null()) {
            texts = {value.is_string() ? string_at(value, "") : json_text(value)};
        }
    }
    return fields;
}

RoleCorrection role_correction(const json::value& role) {
    const bool* is_current = json_at(role, "/is_current").if_bool();
    return {.index = number_at(role, "/index"),
            .remove = json_at(role, "/remove") == true,
            .employer = typed_at(role, "employer"),
            .employer_via = typed_at(role, "employer_via"),
            .title = typed_at(role, "title"),
            .location = typed_at(role, "location"),
            .description = typed_at(role, "description"),
            .start = typed_at(role, "start"),
            .end = typed_at(role, "end"),
            .is_current = is_current != nullptr ? NewValue<bool>(*is_current) : std::nullopt,
            .employment_type = enum_named<EmploymentType>(string_at(role, "/employment_type")),
            .organisation = {typed_at(role, "organisation_id"), json_at(role, "/keep_organisation_alias") == true},
            .occupation = {typed_at(role, "occupation_id"), json_at(role, "/keep_occupation_alias") == true},
            .first_line = number_at(role, "/first_line"),
            .last_line = number_at(role, "/last_line"),
            .heading_line = number_at(role, "/heading_line"),
            .seniority = typed_at(role, "seniority")};
}

/// As `correction_from_json` reads it.
json::object correction_json(const Suggestion& suggestion) {
    json::object members;
    const auto add = [&](std::string_view name, const auto& value) {
        if (value) {
            members[name] = *value;
        }
    };
    if (!suggestion.role) {
        add("name", suggestion.person.name);
        add("email", suggestion.person.email);
        add("phone", suggestion.person.phone);
        return {{"person", members}};
    }
    const RoleCorrection& role = *suggestion.role;
    add("index", role.index);
    add("remove", role.remove ? std::optional(true) : std::nullopt);
    add("title", role.title);
    add("employer", role.employer);
    add("employer_via", role.employer_via);
    add("location", role.location);
    add("description", role.description);
    add("start", role.start);
    add("end", role.end);
    add("is_current", role.is_current);
    add("first_line", role.first_line);
    add("last_line", role.last_line);
    add("heading_line", role.heading_line);
    json::array roles;
    roles.emplace_back(std::move(members));
    return {{"roles", std::move(roles)}};
}

}  // namespace

json::array to_json(const std::vector<OpenFlag>& flags) {
    json::array rows;
    for (const auto& [flag, subject, suggestions] : flags) {
        json::array offered;
        for (const auto& suggestion : suggestions) {
            offered.emplace_back(
                json::object{{"source", suggestion.source}, {"correction", correction_json(suggestion)}});
        }
        rows.emplace_back(json::object{{"flag", flag},
                                       {"fields", json::array(subject.fields.begin(), subject.fields.end())},
                                       {"line", subject.line > 0 ? json::value(subject.line) : json::value()},
                                       {"scanned", or_null(unless_empty(subject.scanned))},
                                       {"suggestions", std::move(offered)}});
    }
    return rows;
}

Correction correction_from_json(const json::value& value) {
    const json::value& person = json_at(value, "/person");
    Correction correction{.person = {typed_at(person, "name"), typed_at(person, "email"), typed_at(person, "phone"),
                                     typed_at(person, "location"), texts_at(person, "/links")},
                          .skills = texts_at(value, "/skills"),
                          .confirmed = json_at(value, "/confirmed") == true};
    for (const auto& role : array_at(value, "/roles")) {
        correction.roles.push_back(role_correction(role));
    }
    if (const auto* entries = json_at(value, "/education").if_array()) {
        correction.education.emplace();
        for (const auto& entry : *entries) {
            correction.education->push_back({string_at(entry, "/institution"), string_at(entry, "/degree"),
                                             string_at(entry, "/start"), string_at(entry, "/end"),
                                             number_at(entry, "/level"), string_at(entry, "/field"), lines_at(entry)});
        }
    }
    for (const auto& list : cited_lists()) {
        if (const auto* entries = json_at(value, fmt::format("/{}", list.name)).if_array()) {
            std::ranges::transform(*entries, std::back_inserter(correction.lists[std::string(list.name)]),
                                   [&](const json::value& entry) { return list_entry(list, entry); });
        }
    }
    if (const auto* custom = json_at(value, "/custom").if_object()) {
        correction.custom = typed_fields(*custom);
    }
    return correction;
}

json::value summary_json(const StoredRecord& stored) {
    const Record& record = stored.record;
    const Role latest = record.roles.empty() ? Role() : record.roles.front();
    json::array flags;
    for (const auto& flag : record.flags) {
        if (flag.severity != Severity::note) {
            flags.push_back(to_json(flag));
        }
    }
    return json::object{{"id", record.id},
                        {"standing", name_of(stored.standing)},
                        {"revision", stored.revision},
                        {"path", record.source.path},
                        {"name", or_null(record.person.name)},
                        {"employer", or_null(latest.employer)},
                        {"title", or_null(latest.title)},
                        {"roles", record.roles.size()},
                        {"months", record.experience.months},
                        {"flags", std::move(flags)}};
}

}  // namespace rolecall
