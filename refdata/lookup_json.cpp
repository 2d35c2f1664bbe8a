#include "refdata/lookup_json.hpp"

#include <array>
#include <utility>

namespace rolecall {
namespace {

constexpr std::array candidate_fields{
    std::pair{"id", &Candidate::id},           std::pair{"name", &Candidate::name},
    std::pair{"list", &Candidate::list},       std::pair{"matched_by", &Candidate::matched_by},
    std::pair{"country", &Candidate::country}, std::pair{"domain", &Candidate::domain},
    std::pair{"parent", &Candidate::parent},   std::pair{"status", &Candidate::status},
    std::pair{"code", &Candidate::code},
};

Candidate candidate_from_json(const json::value& value) {
    Candidate candidate;
    for (const auto& [key, field] : candidate_fields) {
        candidate.*field = string_at(value, std::string("/") + key);
    }
    if (const auto& score = json_at(value, "/score"); score.is_number()) {
        candidate.score = score.to_number<double>();
    }
    return candidate;
}

}  // namespace

json::value to_json(const Candidate& candidate) {
    json::object object;
    for (const auto& [key, field] : candidate_fields) {
        if (!(candidate.*field).empty()) {
            object[key] = candidate.*field;
        }
    }
    if (candidate.score > 0) {
        object["score"] = candidate.score;
    }
    return object;
}

json::value to_json(const Lookup& lookup) {
    json::object object;
    object["query"] = lookup.query;
    object["match"] = or_null(lookup.match);
    if (!lookup.seniority.empty()) {
        object["seniority"] = lookup.seniority;
    }
    if (lookup.nearest) {
        object["nearest_occupation"] = to_json(*lookup.nearest);
    }
    auto& candidates = object["candidates"].emplace_array();
    for (const auto& candidate : lookup.candidates) {
        candidates.push_back(to_json(candidate));
    }
    return object;
}

Lookup lookup_from_json(const json::value& value) {
    Lookup lookup{.query = string_at(value, "/query"), .seniority = string_at(value, "/seniority")};
    if (json_at(value, "/match").is_string()) {
        lookup.match = string_at(value, "/match");
    }
    for (const auto& element : array_at(value, "/candidates")) {
        lookup.candidates.push_back(candidate_from_json(element));
    }
    if (const auto& nearest = json_at(value, "/nearest_occupation"); nearest.is_object()) {
        lookup.nearest = candidate_from_json(nearest);
    }
    return lookup;
}

}  // namespace rolecall
