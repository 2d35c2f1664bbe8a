#include "tools/context.hpp"

#include "refdata/lookup_json.hpp"

namespace rolecall {

const Lookup& ToolContext::look_up(ReferenceKind kind, const std::string& name) {
    const auto [entry, is_new] = lookups.try_emplace({kind, name});
    Lookup& lookup = entry->second;
    if (is_new) {
        lookup = names.lookup(kind, name);
        lookup.query = name;
        if (!lookup.candidates.empty() || lookup.nearest || !lookup.seniority.empty()) {
            trace.add_with_next("lookup", {{"kind", name_of(kind)}, {"result", to_json(lookup)}});
        }
    }
    return lookup;
}

std::vector<NamedSkill> ToolContext::skills_in(std::string_view text) {
    std::vector<NamedSkill> skills = names.skills_in(text);
    json::object ids;
    for (const auto& [written, id] : skills) {
        ids[written] = id;
    }
    if (!ids.empty()) {
        trace.add_with_next("skill_names", {{"ids", std::move(ids)}});
    }
    return skills;
}

}  // namespace rolecall
