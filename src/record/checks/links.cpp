#include "record/checks/links.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rolecall {
namespace {

std::optional<Link> link_for(const Lookup& lookup, const std::string& chosen_id, int role, Findings& findings) {
    const auto candidate = [&](const std::string& id) {
        return std::ranges::find(lookup.candidates, id, &Candidate::id);
    };
    if (!chosen_id.empty() && candidate(chosen_id) == lookup.candidates.end()) {
        findings.fault("id_not_looked_up", role,
                       fmt::format(R"(The id "{}" is not among the results for "{}".)", chosen_id, lookup.query));
    }
    const auto found = candidate(lookup.match.value_or(chosen_id));
    if (found == lookup.candidates.end()) {
        return std::nullopt;
    }
    return link_to(*found, lookup.match ? Chooser::code : Chooser::model);
}

}  // namespace

Link link_to(const Candidate& candidate, Chooser chooser) {
    return {candidate.id, candidate.name, candidate.list, chooser, unless_empty(candidate.code)};
}

void link_record(Record& record, const std::vector<CitedRole>& cited, const LookUp& look_up, Findings& findings) {
    const auto lookup_of = [&](ReferenceKind kind, const Text& text) { return text ? look_up(kind, *text) : Lookup(); };
    for (int index = 0; auto& role : record.roles) {
        const CitedRole choices = static_cast<std::size_t>(index) < cited.size() ? cited[index] : CitedRole();
        const Lookup title = lookup_of(ReferenceKind::titles, role.title);
        role.organisation =
            link_for(lookup_of(ReferenceKind::organisations, role.employer), choices.organisation_id, index, findings);
        role.occupation = link_for(title, choices.occupation_id, index, findings);
        role.seniority = unless_empty(title.seniority);
        ++index;
    }
    for (auto& skill : record.skills) {
        skill.id = look_up(ReferenceKind::skills, skill.name).match;
    }
}

}  // namespace rolecall
