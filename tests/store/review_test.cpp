#include "store/edits.hpp"
#include "store/sample_store.hpp"
#include "support/catch.hpp"

namespace rolecall::test {

TEST_CASE_METHOD(SampleStore, "a correction is logged with its earlier value, and outlives a new reading") {
    const auto stored = *store.save({with_flag(record_of("ann"), Severity::review)});
    const std::string& id = stored.record.id;
    const auto reviewed = store.review({id, stored.revision, "kim", Decision::accept},
                                       [](Record& record) { record.roles[0].title = "Senior Analyst"; });
    CHECK(reviewed.standing == Standing::accepted);
    CHECK(status_of(reviewed.record.flags) == Status::accepted);

    const auto log = store.reviews(id);
    REQUIRE(log.size() == 2);
    CHECK(log[0].reviewer == "kim");
    CHECK(Edit{log[0].field, log[0].earlier, log[0].later} ==
          Edit{"/roles/0/title", R"("Analyst")", R"("Senior Analyst")"});
    CHECK(log[1].action == "accept");

    CHECK(store.save({record_of("ann")})->record == reviewed.record);
    CHECK(store.runs(id).size() == 2);
}

TEST_CASE_METHOD(SampleStore, "a second reviewer's stale page changes nothing") {
    const auto stored = *store.save({record_of("ann")});
    Store(workspace).review({.id = stored.record.id, .revision = stored.revision, .decision = Decision::reject});
    CHECK_THROWS_AS(store.review({.id = stored.record.id, .revision = stored.revision, .decision = Decision::accept}),
                    StaleRevision);
    CHECK(store.load(stored.record.id)->standing == Standing::rejected);
    CHECK(store.load(stored.record.id)->record.status != Status::accepted);
}

TEST_CASE_METHOD(SampleStore, "a failed record cannot be accepted") {
    const auto stored = *store.save({with_flag(record_of("ann"), Severity::failure)});
    CHECK_THROWS_AS(store.review({.id = stored.record.id, .revision = stored.revision, .decision = Decision::accept}),
                    NothingToAccept);
    CHECK(store.reviews(stored.record.id).empty());
}

TEST_CASE_METHOD(SampleStore, "an acceptance does not cover a fault that a later edit brings") {
    auto stored = *store.save({record_of("ann")});
    stored = store.review({.id = stored.record.id, .revision = stored.revision, .decision = Decision::accept});
    auto edited = with_flag(stored.record, Severity::review);
    edited.person.phone = "1";
    stored = store.review({.id = edited.id, .revision = stored.revision}, [&](Record& record) { record = edited; });
    CHECK(stored.standing == Standing::needs_review);
    CHECK_FALSE(stored.decision);
}

TEST_CASE("adding or removing a role is one edit, and moves no other") {
    const auto one = record_of("ann");
    auto two = one;
    two.roles.insert(two.roles.begin(), {.title = "Director"});
    const auto added = edits_between(one, two, {std::nullopt, 0});
    REQUIRE(added.size() == 1);
    CHECK(added[0].field == "/roles/0");
    CHECK(added[0].earlier == "null");
    CHECK(edits_between(two, one, {1}) == std::vector<Edit>{{"/roles/0", added[0].later, "null"}});
}

}  // namespace rolecall::test
