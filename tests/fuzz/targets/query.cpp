// A search query, run on a workspace.
#include <stdexcept>

#include "fuzz/sample_workspace.hpp"
#include "fuzz/target.hpp"
#include "search/search_json.hpp"

namespace rolecall::fuzz {
namespace {

/// Only BadRequest is a refusal. Any other Error is the database's.
search::SearchResult search_for(std::string_view query) {
    auto& sample = sample_workspace();
    try {
        return search::find(sample.store, sample.reference, {std::string(query)});
    } catch (const search::BadRequest&) {
        throw;
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}

const Target query_target([](std::string_view bytes) {
    const auto result = search_for(bytes);
    require(result.total <= 1 && result.hits.size() == result.total);
    require_sound(search::to_json(result));
});

}  // namespace
}  // namespace rolecall::fuzz
