#include "pipeline/evaluation/labels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "record/cited_lists.hpp"
#include "record/record_json.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::pair<std::string_view, Text Person::*>, 4> contact_fields{
    {{"name", &Person::name}, {"email", &Person::email}, {"phone", &Person::phone}, {"location", &Person::location}}};

bool yes_or_no_at(const json::value& value, std::string_view pointer) {
    const auto& given = json_at(value, pointer);
    if (!given.is_null() && !given.is_bool()) {
        throw std::invalid_argument(
            fmt::format("write {} as true or false, not as {}", pointer.substr(1), json_text(given)));
    }
    return given == true;
}

Role labelled_role(const json::value& value) {
    for (const auto* pointer : {"/start", "/end"}) {
        if (const auto& date = json_at(value, pointer); !date.is_null() && !date.is_object()) {
            throw std::invalid_argument(
                fmt::format(R"(write the date {} as in {{"value": "2018-09"}})", json_text(date)));
        }
    }
    return role_from_json(value);
}

/// An entry is its name alone, or an object as the record has it.
ListEntry labelled_entry(const CitedList& list, const json::value& value) {
    if (!value.is_object()) {
        return {Parts{{std::string(list.parts.front().name), string_at(value, "")}}};
    }
    ListEntry entry;
    for (const auto& part : list.parts) {
        const auto& given = json_at(value, fmt::format("/{}", part.name));
        entry.parts.emplace(part.name, string_at(given, given.is_object() ? "/value" : ""));
    }
    return entry;
}

void read_labelled_profile(const json::value& value, Record& truth) {
    for (const auto& entry : array_at(value, "/education")) {
        const auto& level = json_at(entry, "/level");
        truth.education.push_back({.institution = unless_empty(string_at(entry, "/institution")),
                                   .level = level.is_number() ? std::optional(level.to_number<int>()) : std::nullopt,
                                   .field = unless_empty(string_at(entry, "/field"))});
    }
    for (const auto& skill : array_at(value, "/skills")) {
        truth.skills.push_back(
            {.name = string_at(skill, skill.is_object() ? "/name" : ""), .listed = json_at(skill, "/listed") != false});
    }
    for (const auto& list : cited_lists()) {
        for (const auto& entry : array_at(value, fmt::format("/{}", list.name))) {
            list.add(truth, labelled_entry(list, entry));
        }
    }
    if (const auto* fields = json_at(value, "/custom").if_object()) {
        for (const auto& field : *fields) {
            truth.custom[field.key()].value =
                custom_value_from_json(json_at(field.value(), field.value().is_object() ? "/value" : ""));
        }
    }
}

Label label_from_text(const std::string& text) {
    if (trim(text).empty()) {
        throw std::invalid_argument("it is empty");
    }
    const auto parsed = parse_json(text);
    if (!parsed) {
        throw std::invalid_argument("it is not valid JSON, which allows no comments and no trailing commas");
    }
    const json::value& value = *parsed;
    if (!json_at(value, "/roles").is_array()) {
        throw std::invalid_argument("it must be a JSON object with a list of \"roles\"");
    }
    Label label{.name = "", .must_review = yes_or_no_at(value, "/must_review")};
    if (const auto& person = json_at(value, "/person"); !person.is_null()) {
        label.truth.person = person_from_json(person);
        for (const auto& [name, field] : contact_fields) {
            label.truth.person.*field = unless_empty((label.truth.person.*field).value_or(""));
            if (person.as_object().contains(name)) {
                label.contact_fields.push_back(field);
            }
        }
    }
    for (const auto& role : array_at(value, "/roles")) {
        (yes_or_no_at(role, "/optional") ? label.optional_roles : label.truth.roles).push_back(labelled_role(role));
    }
    read_labelled_profile(value, label.truth);
    for (const auto& tag : array_at(value, "/tags")) {
        label.tags.insert(string_at(tag, ""));
    }
    return label;
}

}  // namespace

std::vector<Label> read_labels(const fs::path& folder) {
    std::vector<Label> labels;
    if (!is_directory(folder)) {
        throw Error(fmt::format("there is no folder {}. Name one that holds CVs and their labels.", folder.string()));
    }
    for (const auto& entry : fs::directory_iterator(folder)) {
        const fs::path& file = entry.path();
        if (file.extension() != ".json" || !file.stem().has_extension() || file.filename().string().starts_with("._")) {
            continue;
        }
        try {
            labels.push_back(label_from_text(decode_text(read_file(file))));
        } catch (const std::exception& error) {
            throw Error(fmt::format("{} is not a label: {}.", file.string(), error.what()));
        }
        if (!exists(folder / file.stem())) {
            throw Error(fmt::format("{} has no {} beside it. Add the CV, or take the label away.", file.string(),
                                    file.stem().string()));
        }
        labels.back().name = file.stem();
    }
    if (labels.empty()) {
        throw Error(fmt::format("there are no labels in {}. Each CV NAME.ext needs a NAME.ext.json beside it.",
                                folder.string()));
    }
    std::ranges::sort(labels, {}, &Label::name);
    return labels;
}

Label label_from_review(Record reviewed) {
    std::erase_if(reviewed.roles, [](const Role& role) { return role.origin == Origin::enrichment; });
    Label label{reviewed.id, reviewed};
    std::ranges::copy(contact_fields | std::views::values, std::back_inserter(label.contact_fields));
    return label;
}

}  // namespace rolecall
