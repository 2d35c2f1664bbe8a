#include "pipeline/review/correction.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include "pipeline/review/suggestions.hpp"
#include "record/checks/plausibility.hpp"
#include "support/catch.hpp"

namespace rolecall {
namespace {

const std::vector<Line> lines{{"Northgate Bank"},
                              {"Data Engineer\t2020 - 2022"},
                              {"• Built the ledger"},
                              {"Analyst, Harbour Foods\t2016 - 2019"}};

/// Knows one organisation, by its id and its name.
const Linker linker{[](ReferenceKind /*kind*/, const std::string& id) {
                        return id == "C-2" ? std::optional(Candidate{"C-2", "Tern Air", "own"}) : std::nullopt;
                    },
                    [](Record& record) {
                        for (auto& role : record.roles) {
                            if (!role.organisation && role.employer == "Tern Air") {
                                role.organisation = Link{"C-2", "Tern Air", "own"};
                            }
                        }
                    }};

Record sample() {
    Record record{.flags = {{FlagCode::reader_doubt, Severity::review, 1, "Is this the title?", "unsure_title"}},
                  .roles = {{.employer = "Northgate Bank",
                             .title = "Data Engineer",
                             .start = PartialDate{2020},
                             .end = PartialDate{2022},
                             .dates_written = "2020 - 2022",
                             .description = lines[2].text,
                             .raw = lines[1].text + '\n' + lines[2].text,
                             .heading = lines[0].text,
                             .evidence = {{1}, {2}, {3}},
                             .organisation = Link{"C-1", "Northgate Bank plc", "own", Chooser::model},
                             .origin = Origin::both,
                             .employer_domain = "northgate.example"},
                            {.employer = "Harbour Foods",
                             .title = "Analyst",
                             .start = PartialDate{2016},
                             .end = PartialDate{2019},
                             .raw = lines[3].text,
                             .evidence = {{4}}}},
                  .experience = {.as_of = {2025, 6, 1}}};
    settle(record);
    return record;
}

Corrected with(const RoleCorrection& role, const Record& record = sample()) {
    return correct(record, {.roles = {role}}, lines, linker);
}

Record sound(const Corrected& result) {
    REQUIRE(result.problems.empty());
    REQUIRE(result.warnings.empty());
    return result.record;
}

bool has_flag(const Record& record, FlagCode code) {
    return std::ranges::count(record.flags, code, &Flag::code) > 0;
}

}  // namespace

TEST_CASE("another employer takes the old one's link, heading and domain away") {
    const Role role = sound(with({.index = 0, .employer = "Southgate Bank"})).roles[0];
    CHECK(role.corrected_fields == std::vector<std::string>{"employer"});
    CHECK_FALSE(role.organisation);
    CHECK_FALSE(role.heading);
    CHECK_FALSE(role.employer_domain);
    CHECK(role.origin == Origin::cv);
    CHECK(role.evidence == std::vector<Evidence>{{2}, {3}});
    CHECK(role.dates_written == "2020 - 2022");
}

TEST_CASE("lines that hold none of a role's names are no longer its evidence") {
    const Role role = sound(with({.index = 0, .employer = "Tern Air", .title = "Pilot"})).roles[0];
    CHECK(role.raw.empty());
    CHECK(role.evidence.empty());
    CHECK_FALSE(role.dates_written);
    CHECK(role.organisation == Link{"C-2", "Tern Air", "own", Chooser::code});
}

TEST_CASE("a description goes only if the reviewer changes it") {
    for (const RoleCorrection& edit : {RoleCorrection{.index = 0, .employer = "Tern Air", .title = "Pilot"},
                                       RoleCorrection{.index = 0, .first_line = 1, .last_line = 2}}) {
        CHECK(sound(with(edit)).roles[0].description == lines[2].text);
    }
    const Role role = sound(with({.index = 0, .description = " Flew  north.\r\n\nFlew south."})).roles[0];
    CHECK(role.description == "Flew north.\nFlew south.");
    CHECK(role.corrected_fields == std::vector<std::string>{"description"});
    CHECK_FALSE(sound(with({.index = 0, .description = ""})).roles[0].description);
}

TEST_CASE("a corrected date drops the dates as written, and the ambiguity once both are settled") {
    Record record = sample();
    record.roles[0].date_order_ambiguous = true;
    record = sound(with({.index = 0, .start = "2020-07-04"}, record));
    CHECK_FALSE(record.roles[0].dates_written);
    CHECK(has_flag(record, FlagCode::ambiguous_date));
    record = sound(with({.index = 0, .end = "2022-03-05"}, record));
    CHECK_FALSE(has_flag(record, FlagCode::ambiguous_date));
    CHECK(record.roles[0].organisation == sample().roles[0].organisation);
}

TEST_CASE("flags follow their roles, and a mended record still waits for a decision") {
    const Record moved = sound(with({.index = 1, .start = "2023", .end = "2024"}));
    CHECK(moved.flags.front() ==
          Flag{FlagCode::reader_doubt, Severity::review, 0, "Is this the title?", "unsure_title"});
    CHECK(sound(with({.index = 0, .remove = true})).flags.front().role == 0);

    const Record without = sound(with({.index = 1, .remove = true}));
    CHECK_FALSE(has_flag(without, FlagCode::reader_doubt));
    CHECK(without.status == Status::needs_review);
}

TEST_CASE("a doubt goes when the value that it is about is corrected, and not before") {
    CHECK_FALSE(has_flag(sound(with({.index = 1, .title = "Senior Analyst"})), FlagCode::reader_doubt));
    CHECK(has_flag(sound(with({.index = 0, .title = "Senior Analyst"})), FlagCode::reader_doubt));
    CHECK(has_flag(sound(with({.index = 1, .employer = "Harbour"})), FlagCode::reader_doubt));
}

TEST_CASE("a doubt about a shared heading stays until each role under it is corrected") {
    Record record = sample();
    record.flags = {{FlagCode::reader_doubt, Severity::review, 0, "Line 1: Is this the employer?", "unsure_employer"}};
    record.roles[1].employer = record.roles[0].employer;
    record.roles[1].heading = lines[0].text;
    record.roles[1].evidence = {{1}, {4}};
    const auto is_open = [](const Record& later) {
        return std::ranges::count(later.flags, "unsure_employer", &Flag::rule) > 0;
    };
    const Record half = sound(with({.index = 0, .employer = "Northgate"}, record));
    CHECK(is_open(half));
    CHECK_FALSE(is_open(
        sound(correct(record, {.roles = {{.index = 0, .employer = "Northgate"}, {.index = 1, .employer = "Northgate"}}},
                      lines, linker))));
    CHECK_FALSE(is_open(sound(with({.index = 1, .employer = "Northgate"}, half))));
}

TEST_CASE("the runner-up that a doubt names is offered") {
    const auto offered = [](const std::string& rule, const std::string& message) {
        Record record = sample();
        record.flags = {{FlagCode::reader_doubt, Severity::review, 1, message, rule}};
        std::vector<RoleCorrection> roles;
        for (const auto& open_flag : open_flags(record, {})) {
            for (const auto& suggestion : open_flag.suggestions) {
                roles.push_back(suggestion.role.value());
            }
        }
        return roles;
    };
    CHECK(offered("unsure_agency", R"(Line 4: No agency was found, but it could be "Tern".)") ==
          std::vector<RoleCorrection>{{.index = 1, .employer_via = "Tern"}});
    CHECK(offered("unsure_title", R"(Line 4: The title was read as "Analyst", but could be "Harbour Foods".)").at(0) ==
          RoleCorrection{.index = 1, .employer = "Analyst", .title = "Harbour Foods"});
    CHECK(offered("", R"(Line 4: It is a job, but could be "anything that a model says".)").empty());
}

TEST_CASE("a job that was read as another's duty is offered as a role, which mends the doubt") {
    Record record = sample();
    record.flags = {{FlagCode::reader_doubt, Severity::review, 0, "Line 3: This could be a role.", "unsure_not_role"}};
    const RoleCorrection entry{.title = "Ledger builder", .first_line = 3, .last_line = 3};
    const auto warnings = open_flags(record, {.left_out = {entry}});
    REQUIRE(warnings.at(0).suggestions.at(0).role == entry);
    CHECK(std::ranges::count(sound(with(entry, record)).flags, FlagCode::reader_doubt, &Flag::code) == 0);
}

TEST_CASE("roles are followed through a correction, whatever becomes of their text") {
    const Correction correction{
        .roles = {{.index = 1, .employer = "Tern Air", .title = "Pilot", .start = "2023 - 2024"},
                  {.title = "Tutor", .start = "2021"}}};
    CHECK(correct(sample(), correction, lines, linker).origins == RoleOrigins{1, std::nullopt, 0});
    CHECK(with({.index = 0, .remove = true}).origins == RoleOrigins{1});
}

TEST_CASE("dates are taken as a CV writes them") {
    for (const auto& [typed, iso] : std::vector<std::pair<std::string, std::string>>{{"3 March 2021", "2021-03-03"},
                                                                                     {"March 3rd, 2021", "2021-03-03"},
                                                                                     {"Sept. 2021", "2021-09"},
                                                                                     {"6/2021", "2021-06"},
                                                                                     {"Mar '21", "2021-03"},
                                                                                     {"25.03.2021", "2021-03-25"},
                                                                                     {"März 2021", "2021-03"},
                                                                                     {"2021-3", "2021-03"},
                                                                                     {"Summer 2021", "2021"}}) {
        INFO(typed);
        CHECK(sound(with({.index = 0, .start = typed})).roles[0].start == parse_iso_date(iso));
    }
    for (const std::string typed : {"Present", "now", "to date", "heute", "aujourd'hui"}) {
        INFO(typed);
        const Role role = sound(with({.index = 0, .end = typed})).roles[0];
        CHECK((role.is_current && !role.end));
    }
    for (const std::string typed : {"Present", "04/07/2021", "2021-13", "31 February 2021", "March", "2021 or so"}) {
        INFO(typed);
        CHECK_FALSE(with({.index = 0, .start = typed}).problems.empty());
    }
    const Role role = sound(with({.index = 0, .start = "Jun – Sep 2021"})).roles[0];
    CHECK((role.start == PartialDate{2021, 6} && role.end == PartialDate{2021, 9}));
}

TEST_CASE("an employer may be cited from a heading that other roles share") {
    const Role role = sound(with({.index = 1, .employer = "Northgate Bank", .heading_line = 1})).roles[1];
    CHECK(role.heading == lines[0].text);
    CHECK(role.evidence == std::vector<Evidence>{{1}, {4}});
}

TEST_CASE("an unlikely career needs confirming, and is then a note") {
    Correction correction{.roles = {{.index = 1, .start = "1916"}}};
    CHECK_FALSE(correct(sample(), correction, lines, linker).warnings.empty());
    correction.confirmed = true;
    const Record record = sound(correct(sample(), correction, lines, linker));
    CHECK(std::ranges::find(record.flags, FlagCode::implausible_span, &Flag::code)->severity == Severity::note);
}

TEST_CASE("whatever is typed, a correction that is taken leaves a sound record") {
    REQUIRE(rc::check([] {
        const auto typed = [](const std::vector<Typed>& values) { return *rc::gen::elementOf(values); };
        const std::vector<Typed> names{{}, {}, "", "Tern Air", " Analyst ", "Northgate Bank", "-"};
        const std::vector<Typed> dates{{}, {}, {}, {}, "", "2018", "2021-02", "2021-02-30", "2099"};
        const Record earlier = sample();
        const auto result = with({.index = *rc::gen::element<std::optional<int>>(std::nullopt, 0, 1),
                                  .employer = typed(names),
                                  .title = typed(names),
                                  .start = typed(dates),
                                  .end = typed(dates)});
        if (!result.problems.empty() || !result.warnings.empty()) {
            return;
        }
        Record settled = result.record;
        settle(settled);
        RC_ASSERT(settled == result.record);
        RC_ASSERT(settled.status == Status::needs_review);
        RC_ASSERT(implausibilities(settled).empty());
        for (const auto& role : settled.roles) {
            RC_ASSERT(role.employer || role.title);
            RC_ASSERT(role.corrected_fields.empty() == (std::ranges::count(earlier.roles, role) == 1));
            RC_ASSERT(role.raw.empty() == role.evidence.empty());
            if (role.organisation) {
                RC_ASSERT(role.organisation->name.starts_with(role.employer.value()));
            }
        }
    }));
}

}  // namespace rolecall
