// Runs the fictional CVs in cases/. A case is "=== its name", the CV, "---", and what must be read:
//   title | employer | agency | start..end    a role, in the CV's order; "2019.." is open
//   name: ..., email: ..., skills: ...        a field, checked only where a case lists it
//   review: words of the reason               any case without this line must raise no flag at all
// A CV that names no person gets a head, a work heading and an education around it.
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

void check_case(Case each) {
    if (!each.fields.contains("name")) {
        each.cv = "Ada Quill\nada.quill@example.com\n\n**EXPERIENCE**\n" + each.cv +
                  "\n**EDUCATION**\nBA History, Aldmoor University, 1995\n";
    }
    const Reading reading = test::read_and_check(test::marked_up(each.cv));
    const auto message = [](const Flag& flag) { return flag.message; };
    const std::string flags = listed(reading.findings.oddities, message);
    CAPTURE(each.name, flags);
    CHECK(listed(reading.findings.faults, message).empty());
    const auto review = each.fields.extract("review");
    CHECK((review ? flags.find(review.mapped()) != std::string::npos : flags.empty()));
    if (!review || !each.roles.empty()) {
        CHECK(roles_of(reading.record) == each.roles);
    }
    const auto fields = fields_of(reading.record);
    for (const auto& [field, expected] : each.fields) {
        CHECK(fields.at(field) == expected);
    }
}

}  // namespace

TEST_CASE("each case is read as written, or goes to review for its reason") {
    for (const auto& file : reader_cases()) {
        const auto cases = cases_in(file.bytes);
        REQUIRE_FALSE(cases.empty());
        std::ranges::for_each(cases, check_case);
    }
}
