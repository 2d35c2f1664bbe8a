#include "pipeline/review/suggestions.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace rolecall {
namespace {

using Suggestions = std::vector<Suggestion>;

constexpr auto runner_up_source = "The runner-up";

struct RoleName {
    std::string_view field;
    Text Role::* value;
    Typed RoleCorrection::* typed;
};

constexpr std::array suggested_names{RoleName{"title", &Role::title, &RoleCorrection::title},
                                     RoleName{"employer", &Role::employer, &RoleCorrection::employer},
                                     RoleName{"employer_via", &Role::employer_via, &RoleCorrection::employer_via}};

/// Its evidence, less a heading that other roles may share.
std::vector<int> own_lines(const Role& role) {
    std::vector<int> lines;
    for (std::size_t at = role.heading ? split(*role.heading, '\n').size() : 0; at < role.evidence.size(); ++at) {
        lines.push_back(role.evidence[at].line);
    }
    return lines;
}

bool stands_on(const Role& role, int line) {
    return std::ranges::count(own_lines(role), line) > 0;
}

/// The names and dates that would make `role` read as `other` does.
RoleCorrection changes_towards(const Role& other, const Role& role) {
    RoleCorrection changes;
    for (const auto& name : suggested_names) {
        if (other.*name.value != role.*name.value) {
            changes.*name.typed = (other.*name.value).value_or("");
        }
    }
    if (other.start != role.start) {
        changes.start = other.start ? iso_text(*other.start) : "";
    }
    if (other.end != role.end || other.is_current != role.is_current) {
        changes.end = other.end ? iso_text(*other.end) : "";
        changes.is_current = other.is_current;
    }
    return changes;
}

/// A reading's roles that say something of their own: they have a name, and the record has none just like them.
std::vector<Role> roles_unlike(const Record& reading, const Record& record) {
    std::vector<Role> roles = reading.roles;
    std::erase_if(roles, [&](const Role& other) {
        return (!other.title && !other.employer) || std::ranges::any_of(record.roles, [&](const Role& role) {
                   return changes_towards(other, role) == RoleCorrection();
               });
    });
    return roles;
}

void suggest_from_reading(const OtherReading& reading, const Flag& flag, const Record& record, Suggestions& found) {
    const Role& role = record.roles.at(*flag.role);
    const auto shares_lines = [&](const Role& other) {
        return std::ranges::any_of(own_lines(other), [&](int line) { return stands_on(role, line); });
    };
    const auto& all = reading.record.roles;
    if (std::ranges::none_of(all, shares_lines) && flag.code == FlagCode::readers_disagree) {
        found.push_back({reading.reader, RoleCorrection{.index = flag.role, .remove = true}});
    }
    if (std::ranges::any_of(all, [&](const Role& other) { return changes_towards(other, role) == RoleCorrection(); })) {
        return;
    }
    auto others = roles_unlike(reading.record, record);
    std::erase_if(others, std::not_fn(shares_lines));
    const auto likest = std::ranges::max_element(others, {}, [&](const Role& other) {
        return std::ranges::count(std::array{other.title == role.title, other.employer == role.employer,
                                             other.start == role.start, other.end == role.end},
                                  true);
    });
    if (likest != others.end()) {
        found.push_back({reading.reader, changes_towards(*likest, role)});
        found.back().role->index = flag.role;
    }
}

/// The value that came second, which the built-in reader names in its doubt.
Text runner_up_in(const Flag& flag) {
    static const RE2 rival(R"re(, but (?:it )?could be "(.+)"\.$)re");
    std::string value;
    return flag.rule.starts_with("unsure_") && RE2::PartialMatch(flag.message, rival, &value) ? Text(value) : Text();
}

void suggest_runner_up(const Flag& flag, const Role& role, const FlagSubject& subject, Suggestions& found) {
    const Text rival = runner_up_in(flag);
    for (const auto& name : suggested_names) {
        if (!rival || std::ranges::count(subject.fields, name.field) == 0) {
            continue;
        }
        if (role.title && role.employer && name.field != "employer_via" &&
            (rival == role.title || rival == role.employer)) {
            found.push_back({runner_up_source, {{.index = flag.role, .employer = role.title, .title = role.employer}}});
        }
        RoleCorrection change{.index = flag.role};
        change.*name.typed = rival;
        found.push_back({runner_up_source, change});
    }
}

Suggestions for_role(const Flag& flag, const FlagSubject& subject, const Record& record, const Alternatives& known) {
    static const RE2 profile_date(R"re( and the profile as "([\d-]+)")re");
    Suggestions found;
    if (std::string date; flag.code == FlagCode::enrichment_conflict) {
        if (RE2::PartialMatch(flag.message, profile_date, &date) && !subject.fields.empty()) {
            found.push_back(
                {"The profile", subject.fields.front() == "start"
                                    ? RoleCorrection{.index = flag.role, .start = date}
                                    : RoleCorrection{.index = flag.role, .end = date, .is_current = false}});
        }
        return found;
    }
    for (const auto& reading : known.readings) {
        suggest_from_reading(reading, flag, record, found);
    }
    suggest_runner_up(flag, record.roles.at(*flag.role), subject, found);
    if (flag.rule == "unsure_role") {
        found.insert(found.begin(), {runner_up_source, RoleCorrection{.index = flag.role, .remove = true}});
    }
    return found;
}

RoleCorrection addition_of(const Role& role) {
    RoleCorrection added = changes_towards(role, {});
    added.location = role.location;
    added.description = role.description;
    const auto lines = own_lines(role);
    added.first_line = std::ranges::min(lines);
    added.last_line = std::ranges::max(lines);
    if (role.heading) {
        added.heading_line = role.evidence.front().line;
    }
    return added;
}

Suggestions for_missed_role(int line, const Record& record, const Alternatives& known) {
    Suggestions found;
    for (const auto& reading : known.readings) {
        for (const auto& other : roles_unlike(reading.record, record)) {
            if (stands_on(other, line)) {
                found.push_back({reading.reader, addition_of(other)});
            }
        }
    }
    for (const auto& entry : known.left_out) {
        if (entry.first_line <= line && line <= entry.last_line && (entry.title || entry.employer)) {
            found.push_back({runner_up_source, entry});
        }
    }
    return found;
}

Suggestions for_person(const Flag& flag, const std::string& field, const Person& person, const Alternatives& known) {
    Suggestions found;
    if (const Text name = runner_up_in(flag)) {
        found.push_back({runner_up_source, {}, {.name = name}});
    }
    for (const auto& [name, value, typed] : {std::tuple("name", &Person::name, &PersonCorrection::name),
                                             std::tuple("email", &Person::email, &PersonCorrection::email),
                                             std::tuple("phone", &Person::phone, &PersonCorrection::phone)}) {
        for (const auto& reading : known.readings) {
            if (const Text& other = reading.record.person.*value; field == name && other && other != person.*value) {
                found.push_back({reading.reader});
                found.back().person.*typed = other;
            }
        }
    }
    return found;
}

Suggestions suggestions_for(const Flag& flag, const FlagSubject& subject, const Record& record,
                            const Alternatives& known) {
    if (flag.role && !suspects_missed_role(flag)) {
        return for_role(flag, subject, record, known);
    }
    if (!subject.fields.empty()) {
        return for_person(flag, subject.fields.front(), record.person, known);
    }
    if (flag.code == FlagCode::not_a_cv && !record.person.email && !known.email.empty()) {
        return {{"The text", {}, {.email = known.email}}};
    }
    return for_missed_role(subject.line, record, known);
}

}  // namespace

std::vector<OpenFlag> open_flags(const Record& record, const Alternatives& alternatives) {
    std::vector<OpenFlag> flags;
    for (std::size_t index = 0; index < record.flags.size(); ++index) {
        const Flag& flag = record.flags[index];
        if (flag.severity == Severity::note) {
            continue;
        }
        OpenFlag open_flag{index, subject_of(flag, record)};
        for (auto& suggestion : suggestions_for(flag, open_flag.subject, record, alternatives)) {
            if (std::ranges::none_of(open_flag.suggestions, [&](const Suggestion& other) {
                    return other.role == suggestion.role && other.person == suggestion.person;
                })) {
                open_flag.suggestions.push_back(std::move(suggestion));
            }
        }
        flags.push_back(std::move(open_flag));
    }
    return flags;
}

}  // namespace rolecall
