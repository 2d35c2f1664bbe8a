#include "record/reconcile.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include "support/catch.hpp"
#include "tools/enrichment/profile_json.hpp"
#include "tools/enrichment/provider_answer.hpp"

using namespace rolecall;
using namespace std::chrono_literals;

namespace {

Role written(std::string employer, std::string title, std::string_view start, std::string_view end) {
    return {.employer = std::move(employer),
            .title = std::move(title),
            .start = parse_iso_date(start),
            .end = parse_iso_date(end),
            .is_current = end == "now"};
}

ProfileRole listed(std::string employer, std::string title, std::string_view start, std::string_view end) {
    return {std::move(employer), std::move(title), "bank.example", parse_iso_date(start), parse_iso_date(end), "{}"};
}

Record reconciled(std::vector<Role> roles, std::vector<ProfileRole> others, std::string name = "maya okafor") {
    Record record{.person = {.name = "Maya Okafor"}, .roles = std::move(roles), .experience = {.as_of = {2026, 6, 1}}};
    reconcile(record, {std::move(name), std::move(others)});
    return record;
}

}  // namespace

TEST_CASE("a profile adds finer dates and the domain, and the CV's spelling stays") {
    const Record record = reconciled({written("Northgate Bank plc", "Analyst", "2018", "2021-03")},
                                     {listed("northgate bank", "analyst", "2018-09", "2021")});
    const Role& role = record.roles.at(0);
    CHECK(role.employer == "Northgate Bank plc");
    CHECK(role.start == PartialDate{2018, 9});
    CHECK(role.end == PartialDate{2021, 3});
    CHECK(role.origin == Origin::both);
    CHECK(role.enriched_fields == std::vector<std::string>{"start", "employer_domain"});
    CHECK(record.flags.empty());
}

TEST_CASE("a conflict keeps the CV's value and goes to review") {
    const auto* end = GENERATE("2021", "now");
    const Record record =
        reconciled({written("Bank", "Analyst", "2018", end)}, {listed("bank", "analyst", "2018", "2020-05")});
    CHECK(record.roles.at(0).end == parse_iso_date(end));
    REQUIRE(record.flags.size() == 1);
    CHECK(record.flags[0].severity == Severity::review);
    CHECK_THAT(record.flags[0].message, Catch::Matchers::EndsWith(R"(the profile as "2020-05". The CV's is kept.)"));
}

TEST_CASE("a promotion that only one source splits is no conflict") {
    const Record split_in_cv =
        reconciled({written("Bank", "Lead", "2020", "2023"), written("Bank", "Analyst", "2018", "2020")},
                   {listed("bank", "lead", "2018", "2023")});
    CHECK(split_in_cv.flags.empty());
    const Record split_in_profile =
        reconciled({written("Bank", "Analyst", "2018", "now")},
                   {listed("bank", "analyst", "2018", "2020"), listed("bank", "lead", "2020", "")});
    CHECK(status_of(split_in_profile.flags) == Status::accepted);
}

TEST_CASE("another stint, or another employer, is a role of the profile's alone") {
    const Record record =
        reconciled({written("Bank", "Analyst", "2018", "2021")},
                   {listed("bank", "analyst", "2010", "2012"), listed("bank of leeds", "analyst", "2018", "")});
    REQUIRE(record.roles.size() == 3);
    CHECK(record.roles[0].origin == Origin::cv);
    CHECK(record.roles[2].origin == Origin::enrichment);
    CHECK_FALSE(record.roles[2].is_current);
}

TEST_CASE("an agency's domain is not given to its client") {
    Role role = written("Bank", "Analyst", "2018", "2021");
    role.employer_via = "Ravensworth";
    const Record record = reconciled({role}, {listed("ravensworth", "analyst", "2018", "2021")});
    CHECK(record.roles.at(0).origin == Origin::both);
    CHECK_FALSE(record.roles.at(0).employer_domain);
}

TEST_CASE("another person's profile is discarded") {
    CHECK(is_same_person("Dr. Zoë A. Müller", "muller zoe"));
    CHECK(is_same_person("Chris Obi", "christopher james obi"));
    CHECK_FALSE(is_same_person("Maya Okafor", "chidi okafor"));
    CHECK_FALSE(is_same_person("Maya Okafor", "maya"));
    CHECK_FALSE(is_same_person("", ""));
    const Record record = reconciled({}, {listed("bank", "analyst", "2018", "")}, "maya reed");
    CHECK(record.roles.empty());
    CHECK(record.flags.at(0).code == FlagCode::enrichment_discarded);
}

TEST_CASE("no profile changes what the CV says") {
    const bool holds = rc::check([] {
        const auto pick = [](auto... choices) { return *rc::gen::element<std::string>(choices...); };
        std::vector<Role> roles(*rc::gen::inRange(0, 4));
        std::vector<ProfileRole> others(*rc::gen::inRange(0, 4));
        std::ranges::generate(roles, [&] {
            return written(pick("A", "B"), pick("X", "Y"), pick("", "2018", "2020"),
                           pick("now", "2020", "2020-03", "2026"));
        });
        std::ranges::generate(others, [&] {
            return listed(pick("a", "b"), pick("x", "y"), pick("", "2018-05", "2020-09"),
                          pick("", "2020-10", "2026-12"));
        });
        const Record record = reconciled(roles, others);
        for (std::size_t index = 0; index < roles.size(); ++index) {
            const Role& before = roles[index];
            const Role& after = record.roles[index];
            RC_ASSERT(after.employer == before.employer && after.title == before.title);
            RC_ASSERT(after.is_current == before.is_current);
            for (const auto date : {&Role::start, &Role::end}) {
                RC_ASSERT((after.*date).has_value() == (before.*date).has_value());
                RC_ASSERT((!(after.*date) || are_compatible(*(after.*date), *(before.*date))));
                RC_ASSERT((!(after.*date) || !is_surely_before(record.experience.as_of, *(after.*date))));
            }
            RC_ASSERT((!after.start || !after.end || !is_surely_before(*after.end, *after.start)));
        }
    });
    CHECK(holds);
}

TEST_CASE("a LinkedIn address has one spelling") {
    CHECK(profile_address("see https://uk.LinkedIn.com/in/Zo%C3%AB-M/?trk=cv") == "linkedin.com/in/zoë-m");
    CHECK_FALSE(profile_address("notlinkedin.com/in/zoe"));
    CHECK_FALSE(profile_address("linkedin.com/company/bank"));
}

TEST_CASE("a minute's rate limit is waited out, and a longer one ends enrichment") {
    const auto now = *http::parse_time("2026-12-31T09:59:30Z");
    const auto answer = [&](std::string reset) {
        return read_provider_answer(http::Response{429, {{"x-ratelimit-reset", std::move(reset)}}}, now);
    };
    CHECK(answer("2026-12-31T10:00:00Z").wait == 30s);
    CHECK(answer("2027-01-01T00:00:00Z").action == ProviderAction::end);
}
