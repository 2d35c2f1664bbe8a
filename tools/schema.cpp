#include "tools/schema.hpp"

#include <algorithm>
#include <list>
#include <valijson/adapters/boost_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "base/text.hpp"

namespace rolecall {

json::value fitted_to(const json::value& schema, json::value input) {
    if (auto* members = input.if_object()) {
        json::object fitted;
        for (auto& member : *members) {
            const json::value& member_schema = json_at(schema, "/properties/" + std::string(member.key()));
            if (!member.value().is_null()) {
                fitted[member.key()] = fitted_to(member_schema, std::move(member.value()));
            } else if (string_at(member_schema, "/type") == "string" && !json_at(member_schema, "/enum").is_array()) {
                fitted[member.key()] = "";
            }
        }
        if (const auto* properties = json_at(schema, "/properties").if_object()) {
            for (const auto& property : *properties) {
                if (const json::value& usual = json_at(property.value(), "/default"); !usual.is_null()) {
                    fitted.emplace(property.key(), usual);
                }
            }
        }
        return fitted;
    }
    if (auto* elements = input.if_array()) {
        for (auto& element : *elements) {
            element = fitted_to(json_at(schema, "/items"), std::move(element));
        }
    } else if (input.is_string() && json_at(schema, "/enum").is_array()) {
        input = fold(input.get_string());
    } else if (input.is_double() && string_at(schema, "/type") == "integer") {
        json::error_code is_not_whole;
        const auto whole = input.to_number<std::int64_t>(is_not_whole);
        input = is_not_whole ? input : whole;
    }
    return input;
}

std::vector<std::string> schema_faults(const json::value& schema, const json::value& input) {
    using valijson::adapters::BoostJsonAdapter;
    // Parsing a schema takes longer than checking by it.
    thread_local std::list<std::pair<json::value, valijson::Schema>> known;
    auto found = std::ranges::find_if(known, [&](const auto& entry) { return entry.first == schema; });
    if (found == known.end()) {
        found = known.emplace(known.end());
        valijson::SchemaParser().populateSchema(BoostJsonAdapter(schema), found->second);
        found->first = schema;
    }
    const valijson::Schema& parsed = found->second;
    valijson::ValidationResults results;
    valijson::Validator(valijson::Validator::kStrongTypes).validate(parsed, BoostJsonAdapter(input), &results);

    std::vector<std::string> faults;
    for (const auto& error : results) {
        // valijson also reports each enclosing object and array, which says nothing new.
        if (error.description.starts_with("Failed to validate")) {
            continue;
        }
        std::string place = "input";
        for (std::size_t i = 1; i < error.context.size(); ++i) {
            place += error.context[i];
        }
        faults.push_back(place + ": " + error.description);
    }
    if (faults.empty() && results.numErrors() > 0) {
        faults.push_back("input: " + results.begin()->description);
    }
    return faults;
}

}  // namespace rolecall
