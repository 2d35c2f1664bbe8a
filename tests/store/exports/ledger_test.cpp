#include "store/exports/postgres/ledger.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <map>

#include "support/catch.hpp"

using namespace rolecall::postgres;

namespace {

Report accepted(Authority authority, const std::string& at, std::vector<std::string> earlier = {}) {
    earlier.push_back(at);
    return {{.standing = "accepted",
             .authority = authority,
             .event = at,
             .event_at = at,
             .history = earlier,
             .changed_at = at},
            Listing{.digest = at, .author = earlier.front()},
            Contribution{.lineage = earlier.front(), .changed_at = at, .as_of = "2026-01-31"}};
}

Report withdrawn(Report report, const std::string& standing) {
    report.reading.reset();
    report.version.standing = standing;
    return report;
}

Report erasure(const std::string& at) {
    return {{.standing = "erased", .erased_at = at, .authority = Authority::erasure}};
}

/// Whether the one is left when both are offered, in either order.
bool beats(const Report& winner, const Report& loser) {
    Ledger one;
    Ledger other;
    offer(one, "cv", winner);
    offer(one, "cv", loser);
    offer(other, "cv", loser);
    offer(other, "cv", winner);
    return std::ranges::all_of(std::array{one.at("cv"), other.at("cv")}, [&](const Entry& entry) {
        return entry.version == winner.version &&
               entry.listing.value_or(Listing()).digest == winner.reading.value_or(Listing()).digest;
    });
}

using Offers = std::vector<std::pair<std::string, Report>>;

/// Five files of three candidates, as unrelated workspaces have them.
Offers some_offers() {
    Offers offers(*rc::gen::inRange(1, 14));
    for (int number = 0; auto& [id, report] : offers) {
        id = std::to_string(*rc::gen::inRange(0, 5));
        const auto at = fmt::format("{}.{:02}", *rc::gen::inRange(0, 9), number++);
        const auto authority = *rc::gen::element(Authority::erasure, Authority::built_in, Authority::built_in,
                                                 Authority::model, Authority::person);
        report = accepted(authority, at);
        report.contribution->has_ids = true;
        for (const char candidate : *rc::gen::element<std::string>("A", "B", "C", "AB", "CA")) {
            report.contribution->filings.push_back({{candidate}, std::to_string(*rc::gen::inRange(0, 3))});
        }
        if (authority == Authority::erasure) {
            report = erasure(at);
        } else if (*rc::gen::inRange(0, 3) == 0) {
            report = withdrawn(report, "rejected");
            // Without a reading it can add an id to a row, but bring no row back, so there the order may count.
            report.contribution->filings.clear();
        }
    }
    return offers;
}

/// Each candidate's file, with the digest of its reading.
using Rows = std::map<std::string, std::pair<std::string, std::string>>;

Rows offer_all(Ledger& ledger, const Offers& offers) {
    Rows rows;
    for (const auto& [id, report] : offers) {
        offer(ledger, id, report);
        rows.clear();
        for (const auto& [held_id, held] : ledger) {
            for (const auto& filing : filings_of(held.listing.value_or(Listing()))) {
                RC_ASSERT(rows.try_emplace(filing.external_id, held_id, held.listing->digest).second);
            }
        }
    }
    return rows;
}

}  // namespace

TEST_CASE("between workspaces a person outranks a model, a model the built-in reader, and that a failure") {
    const auto person = withdrawn(accepted(Authority::person, "1"), "rejected");
    const auto model = accepted(Authority::model, "2");
    const auto built_in = accepted(Authority::built_in, "3");
    CHECK(beats(person, model));
    CHECK(beats(model, built_in));
    CHECK(beats(built_in, withdrawn(accepted(Authority::failure, "4"), "failed")));
}

TEST_CASE("among equals the later reading wins, however late the earlier one was relinked") {
    auto earlier = accepted(Authority::built_in, "1");
    earlier.version.changed_at = "9";
    const auto later = withdrawn(accepted(Authority::built_in, "2"), "needs_review");
    CHECK(beats(later, earlier));
}

TEST_CASE("a workspace replaces what it knows, even by a weaker reading or with its clock set back") {
    const auto forced = accepted(Authority::built_in, "1", {"5"});
    CHECK(beats(forced, accepted(Authority::model, "5")));
}

TEST_CASE("a copy of a workspace does not undo a relink made since") {
    const auto copy = accepted(Authority::built_in, "1");
    auto relinked = copy;
    relinked.version.changed_at = "2";
    relinked.reading->digest = "relinked";
    CHECK(beats(relinked, copy));
}

TEST_CASE("an erasure yields only to a reading by the workspace that erased") {
    CHECK(beats(erasure("1"), accepted(Authority::person, "2")));
    auto readmitted = accepted(Authority::built_in, "3");
    readmitted.version.erased_at = "1";
    CHECK(beats(readmitted, erasure("1")));
    CHECK(beats(readmitted, accepted(Authority::person, "0")));
    CHECK(beats(erasure("2"), readmitted));
}

TEST_CASE("a candidate never has two rows, and the database ends the same in whatever order workspaces export") {
    const bool holds = rc::check([] {
        const Offers offers = some_offers();
        const Offers reversed(offers.rbegin(), offers.rend());
        Ledger one;
        Ledger other;
        // A CV that a newer one kept out comes back on the next export, should the newer one have left.
        for (int round = 0; round < 3; ++round) {
            offer_all(one, offers);
            offer_all(other, reversed);
        }
        const auto rows = offer_all(one, offers);
        RC_ASSERT(rows == offer_all(other, reversed));
        RC_ASSERT(rows == offer_all(other, offers));
    });
    REQUIRE(holds);
}
