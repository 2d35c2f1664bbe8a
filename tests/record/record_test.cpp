#include "record/record.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "record/record_json.hpp"
#include "record/tenure.hpp"
#include "support/catch.hpp"

using namespace rolecall;

namespace {

constexpr PartialDate today{2026, 12, 31};

Role role_of(PartialDate start, std::optional<PartialDate> end) {
    return {.start = start, .end = end, .is_current = !end};
}

PartialDate any_date(bool may_be_coarse) {
    return {*rc::gen::inRange(2015, 2029), *rc::gen::inRange(may_be_coarse ? 0 : 1, 13)};
}

std::vector<Role> any_roles(bool may_be_coarse) {
    std::vector<Role> roles(*rc::gen::inRange(0, 7));
    for (auto& role : roles) {
        const PartialDate a = any_date(may_be_coarse);
        const PartialDate b = any_date(may_be_coarse);
        role = role_of(std::min(a, b), *rc::gen::inRange(0, 4) == 0 ? std::nullopt : std::optional(std::max(a, b)));
        role.title = *rc::gen::element<std::string>("Cook", "Porter");
    }
    return roles;
}

}  // namespace

TEST_CASE("dates keep their precision, and compare as periods") {
    CHECK(iso_text(parse_iso_date("2019-03").value()) == "2019-03");
    for (const auto* text : {"", "19", "2019-3", "2019-00", "2019-13", "2019-02-29", "2019-03-01x", "Present"}) {
        CHECK_FALSE(parse_iso_date(text));
    }
    CHECK(are_compatible({2019}, {2019, 6}));
    CHECK(is_surely_before({2019, 6}, {2020}));
    CHECK_FALSE(is_surely_before({2019}, {2019, 12, 31}));
}

TEST_CASE("experience counts both ends, an overlap once, and nothing after its date") {
    CHECK(experience_of({role_of({2022, 4}, {})}, today).months == 57);
    CHECK(experience_of({role_of({2026, 1}, {{2027, 6}})}, today).months == 12);
    const auto experience = experience_of(
        {role_of({2010, 1}, {{2010, 12}}), role_of({2010, 6}, {{2011, 3}}), role_of({2012, 1}, {{2012, 1}})}, today);
    CHECK(experience.months == 16);
    CHECK(experience.gaps == std::vector<Gap>{{{2011, 4}, {2011, 12}, 9}});
}

TEST_CASE("bare years give bounds, and no gap that they do not prove") {
    const auto experience = experience_of({role_of({2017}, {{2019}}), role_of({2020}, {{2020}})}, today);
    CHECK(experience.months_min == 14);
    CHECK(experience.months == 30);
    CHECK(experience.months_max == 48);
    CHECK(experience.gaps.empty());
}

TEST_CASE("experience is the set of months worked") {
    REQUIRE(rc::check([] {
        const auto roles = any_roles(false);
        std::set<int> months;
        const auto number = [](PartialDate date) { return date.year * 12 + date.month; };
        for (const auto& role : roles) {
            for (int month = number(*role.start); month <= number(std::min(role.end.value_or(today), today)); ++month) {
                months.insert(month);
            }
        }
        RC_ASSERT(experience_of(roles, today).months == static_cast<int>(months.size()));
    }));
}

TEST_CASE("experience lies within its bounds") {
    REQUIRE(rc::check([] {
        const auto experience = experience_of(any_roles(true), today);
        RC_ASSERT(experience.months_min <= experience.months && experience.months <= experience.months_max);
    }));
}

TEST_CASE("a settled record does not depend on the order of its roles, and survives JSON") {
    REQUIRE(rc::check([] {
        Record record{.roles = any_roles(true), .experience = {.as_of = today}, .run = {.cost = 1'900'001}};
        Record reversed = record;
        std::ranges::reverse(reversed.roles);
        settle(record);
        settle(reversed);
        settle(reversed);
        RC_ASSERT(record == reversed);
        RC_ASSERT(std::ranges::is_sorted(record.roles, std::greater(), &Role::start));
        RC_ASSERT(record_from_json(parse_json(json_text(to_json(record))).value()) == record);
    }));
}

TEST_CASE("a flag follows its role through sorting, and decides the status") {
    Record record{.flags = {{FlagCode::reader_doubt, Severity::review, 0}},
                  .roles = {role_of({2001}, {{2002}}), role_of({2003}, {})},
                  .experience = {.as_of = today}};
    settle(record);
    CHECK(record.roles.at(record.flags.front().role.value()).start == PartialDate{2001});
    CHECK(record.status == Status::needs_review);

    record.flags.erase(record.flags.begin());
    settle(record);
    CHECK(record.status == Status::accepted);
    CHECK(record.flags.front().code == FlagCode::no_email);
}
