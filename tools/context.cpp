#include "tools/context.hpp"

#include "refdata/lookup_json.hpp"

namespace rolecall {

const Lookup& ToolContext::look_up(ReferenceKind kind, const std::string& name) {
    const auto [entry, is_new] = lookups.try_emplace({kind, name});
    Lookup& lookup = entry->second;
    if (is_new) {
        lookup = names.lookup(kind, name);
        lookup.query = name;
        if (!lookup.candidates.empty() || !lookup.seniority.empty()) {
            trace.add_with_next("lookup", {{"kind", name_of(kind)}, {"result", to_json(lookup)}});
        }
    }
    return lookup;
}

}  // namespace rolecall
