#include "refdata/well_known.hpp"

#include <unordered_map>

#include "refdata/spelling.hpp"
#include "refdata/starter.hpp"

namespace rolecall::refdata {

const WellKnown* well_known(WordSpan name) {
    static const auto by_key = [] {
        constexpr auto kind = ReferenceKind::organisations;
        std::unordered_map<std::string, WellKnown> all;
        for (const auto& entry : starter_entries(kind)) {
            WellKnown employer{{key_of(kind, entry.name)}, !entry.parent.empty()};
            for (const auto& other : entry.other_names) {
                if (other.type == NameType::alias) {
                    employer.keys.push_back(key_of(kind, other.text));
                }
            }
            for (const auto& key : employer.keys) {
                all.emplace(key, employer);
            }
        }
        return all;
    }();
    const auto found = by_key.find(joined(name, ""));
    return found == by_key.end() ? nullptr : &found->second;
}

}  // namespace rolecall::refdata
