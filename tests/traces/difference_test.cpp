#include "traces/difference.hpp"

#include <rapidcheck.h>

#include "support/catch.hpp"

using namespace rolecall;

namespace {

using Lines = std::vector<std::string>;

json::value flag(std::string_view message, json::value role = nullptr, std::string_view severity = "review") {
    return json::object{
        {"code", "reader_doubt"}, {"severity", severity}, {"role", std::move(role)}, {"message", message}};
}

json::value role(std::string_view title, std::string_view employer, int year) {
    return json::object{{"title", title}, {"employer", employer}, {"start", year}};
}

json::value record(const std::vector<json::value>& flags, const std::vector<json::value>& roles = {}) {
    return json::object{{"flags", json::array(flags.begin(), flags.end())},
                        {"roles", json::array(roles.begin(), roles.end())}};
}

Lines changes(const json::value& a, const json::value& b) {
    Lines lines;
    for (const auto& change : record_differences(a, b)) {
        const auto* other_verb = change.b == "null" ? " removed" : " changed";
        lines.push_back(change.field + (change.a == "null" ? " added" : other_verb) +
                        (change.about.empty() ? "" : ": " + change.about));
    }
    return lines;
}

}  // namespace

TEST_CASE("flags are paired by what they say, and not by their place") {
    const auto older = record({flag("A."), flag("B."), flag("C.")});
    CHECK(changes(older, record({flag("B."), flag("C.")})) == Lines{"/flags/0 removed"});
    CHECK(changes(older, record({flag("C.", nullptr, "note"), flag("D."), flag("A.")})) ==
          Lines{"/flags/1 removed", "/flags/0/severity changed: C.", "/flags/1 added"});
    CHECK(changes(older, record({flag("C."), flag("A."), flag("B.")})) ==
          Lines{"/flags changed: The same, in another order"});
}

TEST_CASE("a role that is found at the top moves neither the others nor their flags") {
    const auto older = record({flag("A.", 1)}, {role("Chef", "Elm Inn", 2020), role("Cook", "Oak Inn", 2018)});
    const auto newer = record({flag("A.", 2)}, {role("Owner", "Ash Inn", 2023), role("Head Chef", "Elm Inn", 2020),
                                                role("Cook", "Oak Inn", 2018)});
    CHECK(changes(older, newer) == Lines{"/roles/0 added", "/roles/1/title changed: Head Chef at Elm Inn"});
}

TEST_CASE("two records have a difference unless they are equal") {
    const auto any_record = [] {
        const auto few = rc::gen::resize(3, rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 2, 3)));
        std::vector<json::value> flags;
        std::vector<json::value> roles;
        for (const int kind : *few) {
            flags.push_back(flag(kind < 2 ? "A." : "B.", kind % 2));
        }
        for (const int kind : *few) {
            roles.push_back(role(kind < 2 ? "Chef" : "Cook", "Elm Inn", 2020 + kind % 2));
        }
        return record(flags, roles);
    };
    REQUIRE(rc::check([&] {
        const auto a = any_record();
        const auto b = any_record();
        RC_ASSERT(record_differences(a, a).empty());
        RC_ASSERT(record_differences(a, b).empty() == (a == b));
    }));
}
