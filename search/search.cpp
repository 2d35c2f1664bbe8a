#include "search/search.hpp"

#include <algorithm>

#include "search/ranked_query.hpp"

namespace rolecall::search {

SearchResult find(Store& store, Reference& reference, const SearchRequest& request) {
    const RankedQuery ranked(store, reference, parse_query(request.query));
    Keys keys = ranked.keys();
    if (!request.all) {
        const auto left_out = keys_where(store, "standing IN ('failed', 'rejected', 'superseded')");
        std::erase_if(keys, [&](std::size_t key) { return key >= left_out.size() || left_out[key]; });
    }
    SearchResult result{.total = keys.size()};
    for (auto at = request.offset; at < keys.size() && result.hits.size() < request.limit; ++at) {
        if (auto stored = record_at(store, keys[at])) {
            auto lines = ranked.lines_in(stored->record);
            result.hits.push_back({std::move(*stored), ranked.score(keys[at]), std::move(lines)});
        }
    }
    return result;
}

}  // namespace rolecall::search
