#include "tools/custom_schema.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "tools/toolbox.hpp"

namespace rolecall {
namespace {

json::object custom_schema(std::span<const CustomField> fields) {
    std::string description =
        "What the CV itself says for each of these fields; leave out those that it does not state. `quote` is the "
        "fewest words that give the value, and starts on `line`. A list has one entry for each item.";
    json::array names;
    for (const auto& field : fields) {
        description += fmt::format("\n- {} ({}): {}", field.name, name_of(field.type), field.description);
        names.emplace_back(field.name);
    }
    json::object properties{{"field", json::object{{"type", "string"}, {"enum", names}}},
                            {"line", json::object{{"type", "integer"}}},
                            {"quote", json::object{{"type", "string"}}}};
    json::array required{"field", "line", "quote"};
    if (std::ranges::count(fields, FieldType::boolean, &CustomField::type) > 0) {
        properties["answer"] = json::object{{"type", "string"},
                                            {"enum", json::array{"yes", "no", ""}},
                                            {"description", "What the quote shows, for a boolean."},
                                            {"default", ""}};
        required.emplace_back("answer");
    }
    return {
        {"type", "array"},
        {"description", description},
        {"default", json::array()},
        {"items",
         json::object{
             {"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}}}};
}

/// The path of the first property that the built-in schema lacks, or nothing.
std::string unread_property(const json::value& schema, const json::value& built_in) {
    if (const json::value& items = json_at(schema, "/items"); !items.is_null()) {
        return unread_property(items, json_at(built_in, "/items"));
    }
    const auto* properties = json_at(schema, "/properties").if_object();
    const auto* known = json_at(built_in, "/properties").if_object();
    for (const auto& property : properties != nullptr ? *properties : json::object()) {
        const json::value* same = known != nullptr ? known->if_contains(property.key()) : nullptr;
        if (same == nullptr) {
            return std::string(property.key());
        }
        if (const std::string inner = unread_property(property.value(), *same); !inner.empty()) {
            return std::string(property.key()) + '.' + inner;
        }
    }
    return {};
}

}  // namespace

Prompts with_fields(Prompts prompts, std::span<const CustomField> fields) {
    if (fields.empty()) {
        return prompts;
    }
    json::value& schema = prompts.tools.find(submit_tool)->second.input_schema;
    if (!json_at(schema, "/properties").is_object() || !json_at(schema, "/required").is_array()) {
        throw Error(R"(the input_schema of tools/submit_record.json needs "properties" and "required".)");
    }
    const json::object custom = custom_schema(fields);
    schema.at("properties").as_object()["custom"] = custom;
    schema.at("required").as_array().emplace_back("custom");
    prompts.version = sha256_hex(prompts.version + json_text(custom)).substr(0, prompts.version.size());
    return prompts;
}

void refuse_unread_properties(const Prompts& prompts) {
    for (const auto& [name, tool] : prompts.tools) {
        const std::string path = unread_property(tool.input_schema, built_in_prompts().tools.at(name).input_schema);
        if (!path.empty()) {
            throw Error(fmt::format(
                "tools/{}.json asks for \"{}\", which nothing would store. Take it out, and declare a "
                "field of your own under [fields] in the workspace's config.toml. See docs/configuration.md.",
                name, path));
        }
    }
}

json::array fields_to_json(std::span<const CustomField> fields) {
    json::array array;
    for (const auto& field : fields) {
        array.push_back({{"name", field.name}, {"description", field.description}, {"type", name_of(field.type)}});
    }
    return array;
}

std::vector<CustomField> fields_from_json(const json::array& fields) {
    std::vector<CustomField> read;
    for (const auto& field : fields) {
        read.push_back({string_at(field, "/name"), string_at(field, "/description"),
                        enum_named<FieldType>(string_at(field, "/type")).value()});
    }
    return read;
}

}  // namespace rolecall
