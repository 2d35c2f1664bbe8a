#include "search/search_json.hpp"

#include <fmt/core.h>

#include <cmath>

namespace rolecall::search {
namespace {

json::object heading_of(const StoredRecord& stored, double score) {
    const Record& record = stored.record;
    const Role latest = record.roles.empty() ? Role() : record.roles.front();
    return {{"id", record.id},
            {"path", record.source.path},
            {"name", or_null(record.person.name)},
            {"standing", name_of(stored.standing)},
            {"title", or_null(latest.title)},
            {"employer", or_null(latest.employer)},
            {"score", score}};
}

template <class Item>
json::array array_of(const std::vector<Item>& items) {
    json::array list;
    for (const auto& item : items) {
        list.push_back(to_json(item));
    }
    return list;
}

Requirement requirement_from(const json::value& entry, std::size_t number) {
    const auto refuse = [&](std::string_view why) {
        throw BadRequest(fmt::format("requirement {}: {}.", number, why));
    };
    const auto kind = enum_named<RequirementKind>(string_at(entry, "/kind"));
    if (!kind) {
        refuse("its kind must be title, years, skill, certificate, language, degree or keywords");
    }
    for (const auto& member : entry.as_object()) {
        constexpr std::array known{"kind", "value", "required", "weight", "line"};
        if (std::ranges::count(known, std::string_view(member.key())) == 0) {
            refuse(fmt::format("it may have kind, value, required, weight and line, but not \"{}\"",
                               std::string_view(member.key())));
        }
    }
    const auto& value = json_at(entry, "/value");
    const auto& required = json_at(entry, "/required");
    const auto& weight = json_at(entry, "/weight");
    if (!(required.is_null() || required.is_bool()) || !(weight.is_null() || weight.is_number())) {
        refuse("required must be true or false, and weight a number, without quotation marks");
    }
    const auto line = static_cast<int>(integer_at(entry, "/line"));
    return {*kind, value.is_number() ? json_text(value) : string_at(value, ""), required != false,
            weight.is_number() ? weight.to_number<double>() : usual_weight(*kind, required != false),
            line > 0 ? std::optional(line) : std::nullopt};
}

}  // namespace

json::array to_json(const std::vector<Citation>& lines) {
    json::array list;
    for (const auto& [line, text] : lines) {
        list.push_back(json::object{{"line", or_null(line)}, {"text", text}});
    }
    return list;
}

json::object to_json(const Hit& hit) {
    json::object object = heading_of(hit.stored, hit.score);
    object["lines"] = to_json(hit.lines);
    return object;
}

json::object to_json(const SearchResult& result) {
    return {{"total", result.total}, {"hits", array_of(result.hits)}};
}

json::object to_json(const Match& match) {
    json::object parts;
    json::array reasons;
    for (const auto& [requirement, points, out_of, finding, citation] : match.reasons) {
        auto& part = parts[name_of(requirement.kind)];
        part = std::round(100 * (points + (part.is_null() ? 0 : part.as_double()))) / 100;
        reasons.push_back(json::object{{"part", name_of(requirement.kind)},
                                       {"requirement", label_of(requirement)},
                                       {"required", requirement.required},
                                       {"points", points},
                                       {"out_of", out_of},
                                       {"finding", finding},
                                       {"line", or_null(citation ? citation->line : std::nullopt)},
                                       {"text", or_null(citation ? Text(citation->text) : Text())}});
    }
    json::object object = heading_of(match.stored, match.score);
    object["parts"] = std::move(parts);
    object["reasons"] = std::move(reasons);
    return object;
}

json::object to_json(const Shortlist& shortlist) {
    return {{"requirements", to_json(shortlist.requirements)},
            {"ranked", shortlist.ranked},
            {"left_out", shortlist.left_out},
            {"matches", array_of(shortlist.matches)}};
}

json::array to_json(const Requirements& requirements) {
    json::array list;
    for (const auto& [kind, value, required, weight, line] : requirements) {
        list.push_back(json::object{{"kind", name_of(kind)},
                                    {"value", value},
                                    {"required", required},
                                    {"weight", weight},
                                    {"line", or_null(line)}});
    }
    return list;
}

Requirements requirements_from_json(const json::value& list) {
    if (!list.is_array()) {
        throw BadRequest(R"(the requirements must be a list, such as [{"kind": "skill", "value": "SQL"}].)");
    }
    Requirements requirements;
    for (const auto& entry : list.get_array()) {
        requirements.push_back(requirement_from(entry, requirements.size() + 1));
    }
    check_requirements(requirements);
    return requirements;
}

}  // namespace rolecall::search
