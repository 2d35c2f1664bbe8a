// A job description, or a list of requirements in JSON, through to a record's score.
#include "fuzz/sample_workspace.hpp"
#include "fuzz/target.hpp"
#include "search/search_json.hpp"

namespace rolecall::fuzz {
namespace {

const Target job_target([](std::string_view bytes) {
    auto& sample = sample_workspace();
    const auto requirements = bytes.starts_with('[') ? search::requirements_from_json(json_in(bytes))
                                                     : search::read_requirements(valid_utf8(bytes), sample.reference);
    // Users save the list, edit it and give it back.
    const json::value saved = search::to_json(requirements);
    require(without_refusal([&] { return search::requirements_from_json(saved); }) == requirements);
    const auto shortlist =
        without_refusal([&] { return search::match(sample.store, sample.reference, {requirements, true}); });
    for (const auto& match : shortlist.matches) {
        require(match.score >= 0 && match.score <= 100);
    }
    require_sound(search::to_json(shortlist));
});

}  // namespace
}  // namespace rolecall::fuzz
