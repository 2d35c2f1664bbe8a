#include "pipeline/evaluation/labels.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "record/record_json.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

Label label_from_json(const json::value& value) {
    if (!json_at(value, "/roles").is_array()) {
        throw std::invalid_argument("it must be a JSON object with a list of \"roles\"");
    }
    Label label;
    if (const auto& person = json_at(value, "/person"); !person.is_null()) {
        label.truth.person = person_from_json(person);
    }
    for (const auto& role : array_at(value, "/roles")) {
        (json_at(role, "/optional") == true ? label.optional_roles : label.truth.roles).push_back(role_from_json(role));
    }
    for (const auto& entry : array_at(value, "/education")) {
        label.truth.education.push_back({string_at(entry, "/institution")});
    }
    for (const auto& skill : array_at(value, "/skills")) {
        label.truth.skills.push_back({string_at(skill, "")});
    }
    for (const auto& tag : array_at(value, "/tags")) {
        label.tags.push_back(string_at(tag, ""));
    }
    return label;
}

}  // namespace

std::vector<Label> read_labels(const fs::path& folder) {
    std::vector<Label> labels;
    std::error_code no_folder;
    for (const auto& entry : fs::directory_iterator(folder, no_folder)) {
        const fs::path& file = entry.path();
        if (file.extension() != ".json" || !file.stem().has_extension() || file.filename().string().starts_with("._")) {
            continue;
        }
        try {
            labels.push_back(label_from_json(parse_json(decode_text(read_file(file))).value_or(nullptr)));
        } catch (const std::exception& error) {
            throw Error(fmt::format("{} is not a label: {}.", file.string(), error.what()));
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
    return {reviewed.id, reviewed};
}

}  // namespace rolecall
