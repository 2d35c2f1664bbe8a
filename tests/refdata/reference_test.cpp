#include "refdata/reference.hpp"

#include "base/error.hpp"
#include "refdata/lookup_json.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace rolecall;

namespace {

std::string matched_name(Reference& reference, ReferenceKind kind, std::string_view query) {
    const auto lookup = reference.match(kind, query);
    return lookup.match ? lookup.candidates.front().name : "";
}

}  // namespace

TEST_CASE("a new database answers from the starter data, and sees another connection's changes") {
    const test::TemporaryFolder folder;
    Reference reference(folder.path() / "reference.db");
    CHECK(matched_name(reference, ReferenceKind::organisations, "GOOGLE, Inc.") == "Google");
    CHECK(matched_name(reference, ReferenceKind::titles, "Sr. Data Engineer") == "Data Engineer");
    CHECK(matched_name(reference, ReferenceKind::skills, "c sharp") == "C#");
    CHECK(matched_name(reference, ReferenceKind::organisations, "Big G").empty());

    const auto lookup = reference.match(ReferenceKind::organisations, "Google");
    CHECK(to_json(lookup_from_json(to_json(lookup))) == to_json(lookup));
    CHECK(reference.find(ReferenceKind::organisations, *lookup.match)->parent == "Alphabet");
    CHECK_FALSE(reference.find(ReferenceKind::titles, *lookup.match));

    const auto before = reference.version();
    Reference other(folder.path() / "reference.db");
    const auto give_alias = [&](const std::string& id) {
        const CurationRule rule{ReferenceKind::organisations, RuleAction::link, "Big G", {.id = id}};
        other.curate({.changes = {{rule}}});
    };
    CHECK_THROWS_AS(give_alias("no such id"), CurationRefused);
    CHECK(reference.version() == before);
    give_alias(*lookup.match);
    CHECK(matched_name(reference, ReferenceKind::organisations, "Big G") == "Google");
    CHECK(reference.version() != before);
}
