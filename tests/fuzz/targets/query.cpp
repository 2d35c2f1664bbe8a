// A search query. One that parses must also run.
#include "search/query.hpp"
#include "fuzz/sample_workspace.hpp"
#include "fuzz/target.hpp"
#include "search/search_json.hpp"

namespace rolecall::fuzz {
namespace {

const Target query_target([](std::string_view bytes) {
    search::parse_query(bytes);
    auto& sample = sample_workspace();
    const auto result =
        without_refusal([&] { return search::find(sample.store, sample.reference, {std::string(bytes)}); });
    require(result.total <= 1 && result.hits.size() == result.total);
    require_sound(search::to_json(result));
});

}  // namespace
}  // namespace rolecall::fuzz
