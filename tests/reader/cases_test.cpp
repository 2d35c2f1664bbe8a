// Runs the fictional CVs in cases/. A case is "=== its name", the CV, "---", and what must be read:
//   title | employer | agency | start..end    a role, in the CV's order; "2019.." is open
//   name: ..., email: ..., skills: ...        a field, checked only where a case lists it
//   review:                                   it need not be read right; with no roles listed, it must not be accepted
// A CV that names no person gets a head, a work heading and an education around it.
// Each refit moves a few cases, so the test is of shares. It prints the cases that count against them.
#include <fmt/core.h>

#include <map>

#include "base/embedded.hpp"
#include "reader/marked_up.hpp"
#include "support/catch.hpp"

namespace rolecall {
EmbeddedFiles reader_cases();
}

using namespace rolecall;

namespace {

struct Case {
    std::string name;
    std::string cv{};
    std::string roles{};
    std::map<std::string, std::string> fields{};
};

std::vector<Case> cases_in(std::string_view file) {
    std::vector<Case> cases;
    bool in_cv = false;
    for (const auto line : split(file, '\n')) {
        if (line.starts_with("=== ")) {
            cases.push_back({std::string(line.substr(4))});
            in_cv = true;
        } else if (line == "---") {
            in_cv = false;
        } else if (in_cv) {
            cases.back().cv.append(line).append("\n");
        } else if (line.find("..") != std::string_view::npos) {
            cases.back().roles += collapse_spaces(line) + "\n";
        } else if (const auto colon = line.find(':'); colon != std::string_view::npos) {
            cases.back().fields.emplace(line.substr(0, colon), trim(line.substr(colon + 1)));
        }
    }
    return cases;
}

std::string roles_of(const Record& record) {
    std::string text;
    for (const auto& role : record.roles) {
        text +=
            collapse_spaces(fmt::format("{} | {} | {} | {}..{}", role.title.value_or(""), role.employer.value_or(""),
                                        role.employer_via.value_or(""), role.start ? iso_text(*role.start) : "",
                                        role.end ? iso_text(*role.end) : "")) +
            "\n";
    }
    return text;
}

template <class Items, class Show>
std::string listed(const Items& items, Show show) {
    std::string text;
    for (const auto& item : items) {
        text += (text.empty() ? "" : "; ") + std::string(show(item));
    }
    return text;
}

std::map<std::string, std::string> fields_of(const Record& record) {
    const auto school = [](const Education& entry) {
        return entry.degree.value_or("") + " @ " + entry.institution.value_or("");
    };
    return {{"name", record.person.name.value_or("")},
            {"email", record.person.email.value_or("")},
            {"phone", record.person.phone.value_or("")},
            {"location", record.person.location.value_or("")},
            {"links", listed(record.person.links, [](const std::string& link) { return link; })},
            {"places", listed(record.roles, [](const Role& role) { return role.location.value_or("-"); })},
            {"types", listed(record.roles, [](const Role& role) { return name_of(role.employment_type); })},
            {"education", listed(record.education, school)},
            {"skills", listed(record.skills, [](const Skill& skill) { return skill.name; })}};
}

struct Outcome {
    bool is_clear = false;
    bool is_right = false;
    bool is_accepted = false;
    std::string account;
};

Outcome outcome_of(Case each) {
    if (!each.fields.contains("name")) {
        each.cv = "Ada Quill\nada.quill@example.com\n\n**EXPERIENCE**\n" + each.cv +
                  "\n**EDUCATION**\nBA History, Aldmoor University, 1995\n";
    }
    const Reading reading = test::read_and_check(test::marked_up(each.cv));
    CAPTURE(each.name);
    CHECK(listed(reading.check_flags.faults, [](const Flag& flag) { return flag.message; }).empty());
    Outcome outcome{.is_clear = each.fields.erase("review") == 0,
                    .is_accepted = test::is_accepted(reading),
                    .account = fmt::format("=== {} ({})\n{}", each.name, reading.record.confidence.value_or(0),
                                           roles_of(reading.record))};
    outcome.is_right = roles_of(reading.record) == each.roles && (outcome.is_clear || !each.roles.empty());
    const auto fields = fields_of(reading.record);
    for (const auto& [field, expected] : each.fields) {
        if (fields.at(field) != expected) {
            outcome.is_right = false;
            outcome.account += fmt::format("{}: {}\n", field, fields.at(field));
        }
    }
    return outcome;
}

}  // namespace

TEST_CASE("clear cases are read as written, and what is misread is seldom accepted") {
    std::vector<Outcome> outcomes;
    for (const auto& file : reader_cases()) {
        std::ranges::transform(cases_in(file.bytes), std::back_inserter(outcomes), outcome_of);
    }
    const auto share = [&](auto is_counted, auto among) {
        std::string accounts;
        double counted = 0;
        for (const Outcome& outcome : outcomes) {
            if (std::invoke(among, outcome) && is_counted(outcome)) {
                accounts += outcome.account;
                ++counted;
            }
        }
        UNSCOPED_INFO(accounts);
        return counted / static_cast<double>(std::ranges::count_if(outcomes, among));
    };
    const auto is_wrong = [](const Outcome& outcome) { return !outcome.is_right; };
    CHECK(share(is_wrong, &Outcome::is_clear) < 0.10);
    CHECK(share(is_wrong, &Outcome::is_accepted) < 0.18);
    CHECK(share([](const Outcome& outcome) { return !outcome.is_accepted; }, &Outcome::is_clear) < 0.5);
}
