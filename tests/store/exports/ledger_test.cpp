#include "store/exports/postgres/ledger.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "support/catch.hpp"

using namespace rolecall::postgres;

namespace {

Entry accepted(Authority authority, const std::string& at, std::vector<std::string> earlier = {}) {
    earlier.push_back(at);
    return {{.standing = "accepted",
             .authority = authority,
             .event = at,
             .event_at = at,
             .history = earlier,
             .changed_at = at},
            Listing{.digest = at}};
}

Entry withdrawn(Entry entry, const std::string& standing) {
    entry.listing.reset();
    entry.version.standing = standing;
    return entry;
}

Entry erasure(const std::string& at) {
    return {{.standing = "erased", .erased_at = at, .authority = Authority::erasure}};
}

/// Who is left when both are offered, which must not depend on the order.
Entry winner(const Entry& a, const Entry& b) {
    Ledger one;
    Ledger other;
    offer(one, "cv", a);
    offer(one, "cv", b);
    offer(other, "cv", b);
    offer(other, "cv", a);
    REQUIRE(one == other);
    return one.at("cv");
}

using Offers = std::vector<std::pair<std::string, Entry>>;

/// Five files of two candidates, as unrelated workspaces have them.
Offers some_offers() {
    Offers offers(*rc::gen::inRange(1, 14));
    for (int number = 0; auto& [id, entry] : offers) {
        id = std::to_string(*rc::gen::inRange(0, 5));
        const auto at = fmt::format("{}.{:02}", *rc::gen::inRange(0, 9), number++);
        const auto authority = *rc::gen::element(Authority::erasure, Authority::built_in, Authority::built_in,
                                                 Authority::model, Authority::person);
        entry = accepted(authority, at);
        entry.listing->external_id = *rc::gen::element<std::string>("A", "B");
        entry.listing->arrival = std::to_string(*rc::gen::inRange(0, 3));
        if (authority == Authority::erasure) {
            entry = erasure(at);
        } else if (*rc::gen::inRange(0, 3) == 0) {
            entry = withdrawn(entry, "rejected");
        }
    }
    return offers;
}

void offer_all(Ledger& ledger, const Offers& offers) {
    for (const auto& [id, entry] : offers) {
        offer(ledger, id, entry);
        std::set<std::string> candidates;
        for (const auto& [held_id, held] : ledger) {
            const bool is_second = held.listing && !candidates.insert(*held.listing->external_id).second;
            RC_ASSERT(!is_second);
        }
    }
}

}  // namespace

TEST_CASE("between workspaces a person outranks a model, a model the built-in reader, and that a failure") {
    const auto person = withdrawn(accepted(Authority::person, "1"), "rejected");
    const auto model = accepted(Authority::model, "2");
    const auto built_in = accepted(Authority::built_in, "3");
    CHECK(winner(person, model) == person);
    CHECK(winner(model, built_in) == model);
    CHECK(winner(built_in, withdrawn(accepted(Authority::failure, "4"), "failed")) == built_in);
}

TEST_CASE("among equals the later reading wins, however late the earlier one was relinked") {
    auto earlier = accepted(Authority::built_in, "1");
    earlier.version.changed_at = "9";
    const auto later = withdrawn(accepted(Authority::built_in, "2"), "needs_review");
    CHECK(winner(earlier, later) == later);
}

TEST_CASE("a workspace replaces what it knows, even by a weaker reading or with its clock set back") {
    const auto forced = accepted(Authority::built_in, "1", {"5"});
    CHECK(winner(accepted(Authority::model, "5"), forced) == forced);
}

TEST_CASE("a copy of a workspace does not undo a relink made since") {
    const auto copy = accepted(Authority::built_in, "1");
    auto relinked = copy;
    relinked.version.changed_at = "2";
    relinked.listing->digest = "relinked";
    CHECK(winner(copy, relinked) == relinked);
}

TEST_CASE("an erasure yields only to a reading by the workspace that erased") {
    CHECK(winner(erasure("1"), accepted(Authority::person, "2")) == erasure("1"));
    auto readmitted = accepted(Authority::built_in, "3");
    readmitted.version.erased_at = "1";
    CHECK(winner(erasure("1"), readmitted) == readmitted);
    CHECK(winner(accepted(Authority::person, "0"), readmitted) == readmitted);
    CHECK(winner(erasure("2"), readmitted) == erasure("2"));
}

TEST_CASE("a candidate never has two rows, and the database ends the same in whatever order workspaces export") {
    const bool holds = rc::check([] {
        const Offers offers = some_offers();
        const Offers reversed(offers.rbegin(), offers.rend());
        Ledger one;
        Ledger other;
        // A CV that a newer one kept out comes back on the next export, should the newer one have left.
        for (int round = 0; round < 2; ++round) {
            offer_all(one, offers);
            offer_all(other, reversed);
        }
        RC_ASSERT(one == other);
        offer_all(other, offers);
        RC_ASSERT(one == other);
    });
    REQUIRE(holds);
}
