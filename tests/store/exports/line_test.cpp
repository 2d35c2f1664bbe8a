#include "store/exports/line.hpp"

#include "support/catch.hpp"

using namespace rolecall;

namespace {

StoredRecord with_profile_roles() {
    return {.record = {.flags = {{.code = FlagCode::no_phone},
                                 {.code = FlagCode::enrichment_only_role, .role = 0},
                                 {.code = FlagCode::no_start, .role = 1},
                                 {.code = FlagCode::unmatched_employer, .role = 2},
                                 {.code = FlagCode::ambiguous_date, .role = 3}},
                       .roles = {{.origin = Origin::enrichment},
                                 {.title = "First"},
                                 {.origin = Origin::enrichment},
                                 {.title = "Second", .origin = Origin::both}}}};
}

}  // namespace

TEST_CASE("roles that only a profile has leave with their flags, and the other flags follow their roles") {
    auto stored = with_profile_roles();
    stored.corrected = true;
    CHECK(exports::hold_back_profile_roles(stored) == 2);
    CHECK(stored.record.roles == std::vector<Role>{{.title = "First"}, {.title = "Second", .origin = Origin::both}});
    CHECK(stored.record.flags == std::vector<Flag>{{.code = FlagCode::no_phone},
                                                   {.code = FlagCode::no_start, .role = 0},
                                                   {.code = FlagCode::ambiguous_date, .role = 1}});
}

TEST_CASE("they stay once a person has accepted the record") {
    auto stored = with_profile_roles();
    stored.decision = Decision::accept;
    CHECK(exports::hold_back_profile_roles(stored) == 0);
    CHECK(stored.record == with_profile_roles().record);
}
