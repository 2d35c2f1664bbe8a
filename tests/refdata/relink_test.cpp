#include "pipeline/linking/relink.hpp"

#include <rapidcheck.h>

#include "base/files.hpp"
#include "base/hash.hpp"
#include "refdata/import.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

using namespace rolecall;

TEST_CASE("a choice stays while its id exists, and a link that a reviewer removed stays away") {
    const test::TemporaryFolder folder;
    const auto file = folder.path() / "reference.db";
    const auto load = [&](const char* name, std::string_view rows) {
        append_to_file(folder.path() / name, rows);
        import_lists(file, {.kind = ReferenceKind::organisations, .files = {folder.path() / name}, .replace = true});
    };
    load("first.csv", "id,name,aliases\n1,Zorvex,\n2,Quillon Renamed,Quillon\n");
    Reference reference(file);
    const auto role = [](Chooser chooser, const char* list = "own") {
        return Role{.employer = "Zorvex", .organisation = Link{"2", "Quillon", list, chooser}};
    };
    Record record{
        .roles = {role(Chooser::person), role(Chooser::model), role(Chooser::code), role(Chooser::model, "sec"),
                  Role{.employer = "Zorvex", .corrected_fields = {"organisation"}}},
        .experience = {.as_of = {2026, 1, 1}}};
    const Link sure{"1", "Zorvex", "own", Chooser::code};

    relink(record, reference);
    CHECK(record.roles[0].organisation == Link{"2", "Quillon Renamed", "own", Chooser::person});
    CHECK(record.roles[1].organisation == Link{"2", "Quillon Renamed", "own", Chooser::model});
    CHECK(record.roles[2].organisation == sure);
    CHECK(record.roles[3].organisation == sure);
    CHECK_FALSE(record.roles[4].organisation);
    const Record once = record;
    relink(record, reference);
    CHECK(record == once);

    load("second.csv", "id,name\n1,Zorvex\n");
    relink(record, reference);
    CHECK(record.roles[0].organisation == sure);
}

TEST_CASE("no occupation is suggested where a reviewer chose one or took it away") {
    const test::TemporaryFolder folder;
    const auto file = folder.path() / "reference.db";
    append_to_file(folder.path() / "titles.csv", "id,name\n1,Accountant\n2,Baker\n");
    import_lists(file, {.kind = ReferenceKind::titles, .files = {folder.path() / "titles.csv"}});
    Reference reference(file);
    const Role open{.title = "Fund Accountant"};
    Record record{.roles = {open, open, open}, .experience = {.as_of = {2026, 1, 1}}};
    relink(record, reference);
    record.roles[1].occupation = Link{"2", "Baker", "own", Chooser::person};
    record.roles[2].corrected_fields = {"occupation"};

    relink(record, reference);
    CHECK(record.roles[0].nearest_occupation.value().id == "1");
    CHECK_FALSE(record.roles[1].nearest_occupation);
    CHECK_FALSE(record.roles[2].nearest_occupation);
}

TEST_CASE("redoing only the kinds that changed, from cached lookups, gives what relinking afresh gives") {
    const test::TemporaryFolder folder;
    const Workspace workspace(folder.path());
    append_to_file(folder.path() / "list.csv", "id,name\n1,Zorvex\n2,Quillon\n");
    for (const auto kind : reference_kinds) {
        import_lists(workspace.reference_file(), {.kind = kind, .files = {folder.path() / "list.csv"}});
    }
    Store store(workspace);
    Reference reference(workspace.reference_file());
    Record fresh{.id = sha256_hex("ann"),
                 .roles = {{.employer = "Zorvex", .title = "Quillon", .description = "Wrote Zorvex and Marlix tools."},
                           {.employer = "Marlix", .title = "Marlix"}},
                 .skills = {{.name = "Quillon"}},
                 .experience = {.as_of = {2026, 1, 1}}};
    relink(fresh, reference);
    store.save({fresh});
    REQUIRE(rc::check([&] {
        const CurationRule rule{*rc::gen::elementOf(reference_kinds),
                                *rc::gen::element(RuleAction::link, RuleAction::never, RuleAction::ignore),
                                *rc::gen::element<std::string>("Zorvex", "Quillon", "Marlix"),
                                {.id = *rc::gen::element<std::string>("1", "2")}};
        Reference other(workspace.reference_file());
        other.curate({.changes = {{rule}}, .overwrites = true});
        relink(fresh, other);
        relink_stale(store, reference);
        RC_ASSERT(store.load(fresh.id)->record == fresh);
    }));
}
