#include "pipeline/linking/curate.hpp"

#include <ranges>

#include "pipeline/linking/relink.hpp"
#include "store/database.hpp"

namespace rolecall {

Curated curate_records(Store& store, Reference& reference, NameIndexes& names, const CurationRequest& request) {
    constexpr int most_relinked_at_once = 100;
    // A dry run tells which rules would come and go, and so which links to compare.
    auto planned = reference.curate({request.changes, request.overwrites, true});
    auto rules = std::move(planned.made);
    rules.insert(rules.end(), planned.removed.begin(), planned.removed.end());
    std::map<ReferenceKind, NameIndex::Links> before;
    for (const auto kind : reference_kinds) {
        before[kind] = names[kind].links_near(store, reference, rules);
    }

    Curated curated{reference.curate(request)};
    std::set<std::int64_t> changed;
    for (const auto& [kind, links] : before) {
        const auto after = names[kind].links_near(store, reference, rules);
        for (const auto& link : links) {
            if (!after.contains(link)) {
                changed.insert(std::get<0>(link));
            }
        }
    }
    curated.records = changed.size();
    store.database().write([&] {
        for (const auto key : changed | std::views::take(most_relinked_at_once)) {
            for (const auto& id : store.database().texts("SELECT id FROM documents WHERE key = ?", key)) {
                with_current_links(store, reference, store.load(id));
            }
        }
    });
    return curated;
}

}  // namespace rolecall
