#include "record/checks/links.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rolecall {
namespace {

Lookup lookup_of(ReferenceKind kind, const Text& text, const LookUp& look_up) {
    return text ? look_up(kind, *text) : Lookup();
}

std::optional<Link> link_by_id(const Lookup& lookup, const Text& id, Chooser chooser) {
    const auto found = std::ranges::find(lookup.candidates, id, &Candidate::id);
    return found == lookup.candidates.end() ? std::nullopt : std::optional(link_to(*found, chooser));
}

/// A sure match stands, whatever the reader chose.
void take_choice(std::optional<Link>& link, const Lookup& lookup, const std::string& id, int role,
                 CheckFlags& check_flags) {
    const auto chosen = link_by_id(lookup, id, Chooser::model);
    if (!chosen && !id.empty()) {
        check_flags.fault(FlagCode::id_not_looked_up, role,
                          fmt::format(R"(The id "{}" is not among the results for "{}".)", id, lookup.query));
    }
    link = link ? link : chosen;
}

}  // namespace

Link link_to(const Candidate& candidate, Chooser chooser) {
    return {candidate.id, candidate.name, candidate.list, chooser, unless_empty(candidate.code)};
}

void suggest_occupation(Role& role, const Lookup& title) {
    role.nearest_occupation.reset();
    if (const auto& nearest = title.nearest;
        nearest && !role.occupation && std::ranges::count(role.corrected_fields, "occupation") == 0) {
        role.nearest_occupation = {nearest->id, nearest->name, unless_empty(nearest->code), nearest->score,
                                   nearest->list};
    }
}

void link_role(Role& role, const LookUp& look_up) {
    const Lookup title = lookup_of(ReferenceKind::titles, role.title, look_up);
    const Lookup employer = lookup_of(ReferenceKind::organisations, role.employer, look_up);
    role.organisation = link_by_id(employer, employer.match, Chooser::code);
    role.occupation = link_by_id(title, title.match, Chooser::code);
    role.seniority = unless_empty(title.seniority);
    suggest_occupation(role, title);
}

void link_record(Record& record, const std::vector<CitedRole>& cited, const LookUp& look_up, CheckFlags& check_flags) {
    for (int index = 0; auto& role : record.roles) {
        link_role(role, look_up);
        take_choice(role.organisation, lookup_of(ReferenceKind::organisations, role.employer, look_up),
                    cited[index].organisation_id, index, check_flags);
        const Lookup title = lookup_of(ReferenceKind::titles, role.title, look_up);
        take_choice(role.occupation, title, cited[index].occupation_id, index, check_flags);
        suggest_occupation(role, title);
        ++index;
    }
    for (auto& skill : record.skills) {
        skill.id = look_up(ReferenceKind::skills, skill.name).match;
    }
}

}  // namespace rolecall
