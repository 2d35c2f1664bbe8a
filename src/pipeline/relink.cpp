#include "pipeline/relink.hpp"

namespace rolecall {
namespace {

Text unless_empty(const std::string& text) {
    return text.empty() ? Text() : text;
}

Link link_to(const Candidate& candidate, Chooser chooser) {
    return {candidate.id, candidate.name, candidate.list, chooser, unless_empty(candidate.code)};
}

std::optional<Link> current_link(const std::optional<Link>& old, const Lookup& lookup, ReferenceKind kind,
                                 Reference& reference) {
    if (old && old->chosen_by != Chooser::code) {
        // The same id in another list is another entry.
        if (const auto chosen = reference.find(kind, old->id); chosen && chosen->list == old->list) {
            return link_to(*chosen, old->chosen_by);
        }
    }
    return lookup.match ? std::optional(link_to(lookup.candidates.front(), Chooser::code)) : std::nullopt;
}

}  // namespace

bool relink(Record& record, Reference& reference) {
    const Record before = record;
    // Read first: should an import land meanwhile, the record stays stale.
    record.reference_version = reference.version();
    for (auto& role : record.roles) {
        const auto employer = reference.match(ReferenceKind::organisations, role.employer.value_or(""));
        const auto title = reference.match(ReferenceKind::titles, role.title.value_or(""));
        role.organisation = current_link(role.organisation, employer, ReferenceKind::organisations, reference);
        role.occupation = current_link(role.occupation, title, ReferenceKind::titles, reference);
        role.seniority = unless_empty(title.seniority);
    }
    for (auto& skill : record.skills) {
        skill.id = reference.match(ReferenceKind::skills, skill.name).match;
    }
    if (record.roles != before.roles) {
        settle(record);
    }
    return record != before;
}

}  // namespace rolecall
