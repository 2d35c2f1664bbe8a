#include "record/checks/arrangement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace rolecall {
namespace {

std::string lines_text(const GroundedRole& role) {
    return fmt::format("lines {}-{}", role.lines.first, role.lines.last);
}

/// The stretches of `role`'s anchors that are not `other`'s too, in order.
Spot own_stretches(const GroundedRole& role, const GroundedRole& other) {
    const auto theirs = other.anchors();
    Spot stretches;
    for (const auto& anchor : role.anchors()) {
        if (std::ranges::count(theirs, anchor) == 0 && role.lines.holds(anchor.front().line)) {
            stretches.insert(stretches.end(), anchor.begin(), anchor.end());
        }
    }
    std::ranges::sort(stretches);
    return stretches;
}

bool stands_on(const GroundedRole& role, Lines lines) {
    return std::ranges::any_of(role.anchors(), [&](const Spot& anchor) {
        return lines.holds(anchor.front().line) || lines.holds(anchor.back().line);
    });
}

/// For two roles that cite some of the same lines, as in prose or a list of promotions on one line.
void check_sharing(const GroundedRole& a, const GroundedRole& b, Findings& findings) {
    const Lines shared{b.lines.first, std::min(a.lines.last, b.lines.last)};
    const Spot only_a = own_stretches(a, b);
    const Spot only_b = own_stretches(b, a);
    if (only_a.empty() || only_b.empty()) {
        findings.fault(FlagCode::duplicate_role, b.index, fmt::format("The role on {} is given twice.", lines_text(b)));
    } else if (!stands_on(a, shared) || !stands_on(b, shared) ||
               (only_b.front() < only_a.back() && only_a.front() < only_b.back())) {
        findings.fault(FlagCode::roles_interleave, b.index,
                       fmt::format("The roles on {} and {} run into each other.", lines_text(a), lines_text(b)));
    } else if (a.dates && b.dates && a.dates->stretches == b.dates->stretches) {
        findings.oddity(FlagCode::shared_dates, b.index,
                        fmt::format("Two roles share the dates on line {}.", b.dates->start.line));
    }
}

/// The next role towards the heading must cite it too. That role is checked in its turn, so the chain is whole.
void check_heading(const std::vector<const GroundedRole*>& in_order, std::size_t position, Findings& findings) {
    const GroundedRole& role = *in_order[position];
    const int heading = role.heading.first;
    const bool is_above = heading < role.lines.first;
    const std::size_t next = is_above ? position - 1 : position + 1;
    if (heading == 0 || next >= in_order.size()) {
        return;
    }
    const GroundedRole& neighbour = *in_order[next];
    const bool lies_between = is_above ? neighbour.lines.last >= heading : neighbour.lines.first <= heading;
    const auto names_from_heading = [&](const Spot& name) {
        return !name.empty() && role.heading.holds(name.front().line);
    };
    if (lies_between && !std::ranges::any_of(neighbour.anchors(), names_from_heading)) {
        findings.fault(FlagCode::heading_of_another_role, role.index,
                       fmt::format("Line {} is no heading of the role on {}: the role on {} stands between them.",
                                   heading, lines_text(role), lines_text(neighbour)));
    }
}

}  // namespace

void check_separation(const std::vector<GroundedRole>& roles, Findings& findings) {
    std::vector<const GroundedRole*> in_order;
    for (const auto& role : roles) {
        if (!role.anchors().empty()) {
            in_order.push_back(&role);
        }
    }
    std::ranges::stable_sort(in_order, {}, [](const GroundedRole* role) { return role->lines.first; });
    for (std::size_t i = 0; i < in_order.size(); ++i) {
        const std::size_t found = findings.faults.size() + findings.oddities.size();
        for (std::size_t j = i + 1; j < in_order.size() && in_order[j]->lines.first <= in_order[i]->lines.last &&
                                    found == findings.faults.size() + findings.oddities.size();
             ++j) {
            check_sharing(*in_order[i], *in_order[j], findings);
        }
        check_heading(in_order, i, findings);
    }
}

void check_coverage(const std::vector<GroundedRole>& roles, const std::vector<OtherEntry>& others,
                    const Outline& outline, Findings& findings) {
    std::set<Stretch> used;
    for (const auto& role : roles) {
        for (const auto& stretch : role.dates ? role.dates->stretches : Spot()) {
            used.insert(stretch);
        }
    }
    std::set<int> explained;
    // A role whose dates code could not read goes to review already, and no repair would help it.
    for (const auto& role : roles) {
        const Lines lines = role.has_unread_date ? role.lines : Lines();
        for (int line = lines.first; line <= lines.last; ++line) {
            explained.insert(line);
        }
    }
    for (const auto& entry : others) {
        explained.insert(entry.line);
    }
    for (const auto& range : work_history_dates(outline)) {
        const bool is_declared = std::ranges::any_of(
            range.stretches, [&](const Stretch& stretch) { return explained.contains(stretch.line); });
        if (!is_declared && !used.contains(range.stretches.front())) {
            findings.fault(FlagCode::entry_not_covered, std::nullopt,
                           fmt::format("The entry dated \"{}\" on line {} is neither a role nor listed in not_roles.",
                                       range.written, range.start.line));
        }
    }
}

}  // namespace rolecall
