// A file of profiles, as --enrich-from takes it.
#include "fuzz/target.hpp"
#include "tools/enrichment/profile_file.hpp"
#include "tools/enrichment/profile_json.hpp"

namespace rolecall::fuzz {
namespace {

const Target profiles_target([](std::string_view bytes) {
    const auto person = ProfileFile(as_file(bytes), 6).find("linkedin.com/in/zoe");
    if (!person) {
        throw Error("no such profile");
    }
    for (const auto& role : profile_from_json(*person).roles) {
        require(printable(role.employer) == role.employer && printable(role.title) == role.title);
        require(!role.start || !role.end || !is_surely_before(*role.end, *role.start));
    }
});

}  // namespace
}  // namespace rolecall::fuzz
