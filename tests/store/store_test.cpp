#include <rapidcheck.h>

#include <array>
#include <map>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "store/database.hpp"
#include "store/sample_store.hpp"
#include "support/catch.hpp"
#include "support/typed_document.hpp"

namespace rolecall::test {
namespace {

using Names = std::vector<std::string>;

Text any_text() {
    return *rc::gen::arbitrary<bool>() ? Text(valid_utf8(*rc::gen::arbitrary<std::string>())) : std::nullopt;
}

PartialDate any_date() {
    const int month = *rc::gen::inRange(0, 13);
    return {*rc::gen::inRange(1970, 2026), month, month == 0 ? 0 : *rc::gen::inRange(0, 29)};
}

std::vector<Change> changes_after(Store& store, std::int64_t number) {
    std::vector<Change> changes;
    store.for_each_change(number, [&](Change change) { changes.push_back(std::move(change)); });
    return changes;
}

void save_under(Store& store, const Record& record, const std::string& candidate, PartialDate received,
                bool replaces_ids = false) {
    store.admit(
        {record.id, {record.source.path, "/" + record.source.path}, utc_now(), {{candidate, received}}, replaces_ids});
    store.save({record});
}

}  // namespace

TEST_CASE_METHOD(SampleStore, "any record loads as it was saved, and its rows replace the earlier ones whole") {
    REQUIRE(rc::check([&] {
        Record record = record_of("ann");
        record.person = {any_text(), any_text(), any_text(), any_text()};
        record.roles.resize(*rc::gen::inRange<std::size_t>(0, 4));
        for (auto& role : record.roles) {
            role = {.employer = any_text(), .title = any_text(), .start = any_date(), .description = any_text()};
        }
        record.run.cost =
            *rc::gen::arbitrary<bool>() ? Cost(*rc::gen::inRange<Nanodollars>(0, 50 * one_dollar)) : Cost();
        store.save({record});
        RC_ASSERT(store.load(record.id)->record == record);
        RC_ASSERT(store.database().integer("SELECT count(*) FROM roles") == std::ssize(record.roles));
    }));
}

TEST_CASE_METHOD(SampleStore, "a text is found by a part in any case, in which no character is a wildcard") {
    store.save({record_of("ann")});
    store.save_text(sha256_hex("ann"), {typed_document("Ann!_100%@example.com")});
    CHECK(store.with_text("ANN!_100%@EXAMPLE") == Names{sha256_hex("ann")});
    CHECK(store.with_text("ann__100").empty());
    CHECK(store.with_text("ann%example").empty());
}

TEST_CASE_METHOD(SampleStore, "a date is stored with its precision and no invented day") {
    store.save({record_of("ann")});
    CHECK(store.database().texts("SELECT start_value || start_precision || end_value || end_precision FROM roles") ==
          Names{"2019-03month2021year"});
}

TEST_CASE_METHOD(SampleStore, "a record commits whole or not at all") {
    store.database().run("CREATE TRIGGER fail BEFORE INSERT ON skills BEGIN SELECT raise(ABORT, 'no'); END");
    CHECK_THROWS_AS(store.save({record_of("ann")}), Error);
    for (const std::string table : {"documents", "records", "roles", "runs", "changes"}) {
        CHECK(store.database().integer("SELECT count(*) FROM " + table) == 0);
    }
}

TEST_CASE_METHOD(SampleStore, "a full disk stops the run, and the store goes on once there is room") {
    store.database().run("PRAGMA max_page_count = 1");
    Record record = record_of("ann");
    record.roles[0].description = std::string(100'000, 'x');
    CHECK_THROWS_AS(store.save({record}), RunStopped);
    store.database().run("PRAGMA max_page_count = 100000");
    CHECK(store.save({record})->record == record);
}

TEST_CASE_METHOD(SampleStore, "a record is found by its id, the start of it, or its path") {
    const auto ann = record_of("ann");
    store.save({ann});
    store.admit({ann.id, {"copy.pdf", absolute_file(folder.path() / "copy.pdf")}, utc_now()});
    for (const auto& typed :
         Names{ann.id, ann.id.substr(0, 4), "cvs/ann.pdf", "copy.pdf", folder.path() / "copy.pdf"}) {
        CHECK(store.find(typed) == Names{ann.id});
    }
    for (const auto& typed : Names{"", "%", ann.id.substr(0, 1), "ann"}) {
        CHECK_THROWS_AS(store.find_one(typed), Error);
    }
}

TEST_CASE_METHOD(SampleStore, "the original comes only from a file that still has the same bytes") {
    const auto file = folder.path() / "cv.txt";
    append_to_file(file, "ann");
    store.admit({sha256_hex("ann"), {"cv.txt", file}, utc_now()});
    CHECK(store.original(sha256_hex("ann")) == "ann");
    append_to_file(file, " and more");
    CHECK_FALSE(store.original(sha256_hex("ann")));
}

TEST_CASE_METHOD(SampleStore, "records with one address are marked, and stay two") {
    auto other = record_of("other");
    other.person.email = "ANN@example.com";
    for (const auto& record : {record_of("ann"), other, record_of("bob")}) {
        store.save({record});
    }
    CHECK(store.likely_same_person(sha256_hex("ann")) == Names{other.id});
    CHECK(store.likely_same_person(sha256_hex("bob")).empty());
    CHECK(store.count(Standing::accepted) == 3);
}

TEST_CASE_METHOD(SampleStore, "the log has each record's latest change, and none for a reading that says the same") {
    store.save({record_of("ann")});
    store.save({with_flag(record_of("bob"), Severity::review)});
    const auto mark = store.last_change();
    store.save({record_of("ann")});
    store.revise(sha256_hex("ann"), ChangeKind::relinked, [](Record& record) { record.reference_version = "2"; });
    CHECK(changes_after(store, mark).empty());
    CHECK(store.load(sha256_hex("ann"))->record.reference_version == "2");

    store.revise(sha256_hex("bob"), ChangeKind::relinked, [](Record& record) { record.skills[0].id = "S-1"; });
    store.erase({sha256_hex("ann")});
    const auto changes = changes_after(store, mark);
    REQUIRE(changes.size() == 2);
    CHECK(changes[0].kind == ChangeKind::relinked);
    CHECK_FALSE(changes[0].was_ever_accepted);
    CHECK(changes[1].kind == ChangeKind::erased);
    CHECK(changes[1].was_ever_accepted);
    CHECK_FALSE(changes[1].now);
    CHECK(store.last_change_before("2000-01-01") == 0);
    CHECK(store.last_change_before("2999") == store.last_change());
}

TEST_CASE("whatever order a candidate's CVs come in, the newest accepted one stands") {
    std::array months{1, 2, 3};
    do {
        SampleStore sample;
        for (const int month : months) {
            save_under(sample.store, record_of(std::to_string(month)), "C-1", {2024, month, 1});
        }
        CHECK(sample.store.count(Standing::superseded) == 2);
        CHECK(sample.store.load(sha256_hex("1"))->superseded_by == sha256_hex("3"));
    } while (std::ranges::next_permutation(months).found);
}

TEST_CASE_METHOD(SampleStore, "a newer CV supersedes only while it is accepted") {
    const auto standing = [&] { return store.load(sha256_hex("old"))->standing; };
    const auto decide = [&](Decision decision) {
        store.review(
            {.id = sha256_hex("new"), .revision = store.load(sha256_hex("new"))->revision, .decision = decision});
    };
    save_under(store, record_of("old"), "C-1", {2020, 1, 1});
    save_under(store, with_flag(record_of("locked"), Severity::failure), "C-1", {2025, 1, 1});
    save_under(store, with_flag(record_of("new"), Severity::review), "C-1", {2024, 1, 1});
    CHECK(standing() == Standing::accepted);
    decide(Decision::accept);
    CHECK(standing() == Standing::superseded);
    decide(Decision::reject);
    CHECK(standing() == Standing::accepted);
    decide(Decision::accept);
    save_under(store, record_of("new"), "C-2", {2024, 1, 1}, true);
    CHECK(standing() == Standing::accepted);
}

TEST_CASE("however files are shared, resent and erased, each id stands on its newest CV alone") {
    REQUIRE(rc::check([] {
        SampleStore sample;
        Store& store = sample.store;
        std::map<std::string, std::map<std::string, int>> year_by_id_and_file;
        for (int year = 2000;
             const int step : *rc::gen::resize(
                 16, rc::gen::container<std::vector<int>>(rc::gen::resize(100, rc::gen::inRange(0, 16))))) {
            const Record record = record_of(std::to_string(step % 4));
            if (const auto id = std::to_string(step / 4); id == "3") {
                store.erase({record.id});
                store.readmit(record.id);
                std::ranges::for_each(year_by_id_and_file, [&](auto& files) { files.second.erase(record.id); });
            } else {
                // Out of order, and never the same twice.
                const int received = 2000 + ++year * 7 % 19;
                save_under(store, record, id, {received, 1, 1});
                year_by_id_and_file[id][record.id] = received;
            }
        }
        std::set<std::string> newest;
        for (const auto& [id, files] : year_by_id_and_file) {
            const auto last = std::ranges::max_element(files, {}, [](const auto& file) { return file.second; });
            const Names expected = last == files.end() ? Names() : Names{last->first};
            RC_ASSERT(store.database().texts(
                          "SELECT id FROM candidate_cvs WHERE external_id = ? AND superseded_by IS NULL", id) ==
                      expected);
            newest.insert(expected.begin(), expected.end());
        }
        store.for_each([&](const StoredRecord& stored) {
            RC_ASSERT((stored.standing == Standing::accepted) == newest.contains(stored.record.id));
        });
    }));
}

TEST_CASE_METHOD(SampleStore, "an erased record leaves no byte among many others, and cannot come back") {
    const std::string name = "zebedee";
    for (int number = 0; number < 300; ++number) {
        const auto record = record_of(number == 100 ? name : "person" + std::to_string(number * 7919 % 1000));
        store.admit({record.id, {record.source.path, "/" + record.source.path}, utc_now()});
        store.save_text(record.id, {typed_document(*record.person.email)});
        store.save({record});
    }
    const auto holds_name = [&] {
        return std::ranges::any_of(std::filesystem::directory_iterator(workspace.root()), [&](const auto& entry) {
            return entry.is_regular_file() && read_file(entry).find(name.substr(1)) != std::string::npos;
        });
    };
    REQUIRE(holds_name());
    store.erase({sha256_hex(name)});
    store.scrub(store.unscrubbed());
    CHECK_FALSE(holds_name());
    CHECK(store.unscrubbed().empty());
    CHECK(store.database().integer("SELECT count(*) FROM search('northgate')") == 299);
    CHECK_FALSE(store.admit({sha256_hex(name), {"again.pdf", "/again.pdf"}, utc_now()}));
    CHECK_FALSE(store.save({record_of(name)}));
}

TEST_CASE("a later schema keeps the records, a failed migration changes nothing, and an older program refuses it") {
    const TemporaryFolder folder;
    const Workspace workspace(folder.path());
    Store(workspace).save({record_of("ann")});
    std::vector<EmbeddedFile> history(store_migrations().begin(), store_migrations().end());

    history.push_back({"broken", "DELETE FROM people; SELECT nonsense"});
    CHECK_THROWS_AS(Database(workspace.records_file(), history), Error);
    CHECK(Store(workspace).with_email("ann@example.com").size() == 1);

    history.back() = {"sound", "ALTER TABLE people ADD COLUMN pronouns TEXT DEFAULT 'unknown'"};
    for (int opening = 0; opening < 2; ++opening) {
        CHECK(Database(workspace.records_file(), history).texts("SELECT name || pronouns FROM people") ==
              Names{"annunknown"});
    }
    CHECK_THROWS_AS(Store(workspace), Error);
}

}  // namespace rolecall::test
