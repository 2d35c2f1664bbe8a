#include "record/record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "record/degree.hpp"
#include "record/skill_use.hpp"
#include "record/tenure.hpp"

namespace rolecall {
namespace {

constexpr std::array derived_notes{FlagCode::no_email, FlagCode::no_phone, FlagCode::no_skills,
                                   FlagCode::ambiguous_date, FlagCode::unmatched_employer};

/// Latest start first and undated roles last; then the one that ran longer; then as the CV has them.
bool comes_first(const Role& a, const Role& b) {
    const auto time = [](const Role& role) { return std::tie(role.start, role.is_current, role.end); };
    const auto place = [](const Role& role) {
        return std::tuple(role.evidence.empty() ? 0 : role.evidence.back().line, role.employer, role.title);
    };
    return time(a) != time(b) ? time(b) < time(a) : place(a) < place(b);
}

void sort_roles(Record& record) {
    std::vector<std::size_t> order(record.roles.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](auto a, auto b) { return comes_first(record.roles[a], record.roles[b]); });

    std::vector<Role> sorted;
    std::vector<int> moved_to(order.size());
    for (const auto index : order) {
        moved_to[index] = static_cast<int>(sorted.size());
        sorted.push_back(std::move(record.roles[index]));
    }
    record.roles = std::move(sorted);
    for (auto& flag : record.flags) {
        const bool has_role = flag.role && static_cast<std::size_t>(*flag.role) < moved_to.size();
        flag.role = has_role ? std::optional(moved_to[*flag.role]) : std::nullopt;
    }
}

void add_notes(Record& record) {
    const auto note = [&](bool applies, FlagCode code, std::optional<int> role, const std::string& message) {
        if (applies) {
            record.flags.push_back({code, Severity::note, role, message});
        }
    };
    // Nothing is taken from what is no CV, so nothing can be said to be missing from it.
    const bool is_read = std::ranges::count(record.flags, FlagCode::not_a_cv, &Flag::code) == 0;
    note(is_read && !record.person.email, FlagCode::no_email, {}, "The CV gives no email address.");
    note(is_read && !record.person.phone, FlagCode::no_phone, {}, "The CV gives no phone number.");
    note(is_read && std::ranges::none_of(record.skills, &Skill::listed), FlagCode::no_skills, {},
         "The CV lists no skills.");
    for (int index = 0; const auto& role : record.roles) {
        note(role.date_order_ambiguous, FlagCode::ambiguous_date, index,
             "Nothing in the CV tells day from month, so only the year is kept.");
        note(role.employer && !role.organisation, FlagCode::unmatched_employer, index,
             fmt::format("\"{}\" is not surely any organisation of the reference data.", role.employer.value_or("")));
        ++index;
    }
}

}  // namespace

Status status_of(const std::vector<Flag>& flags) {
    const auto any = [&](Severity severity) { return std::ranges::count(flags, severity, &Flag::severity) > 0; };
    if (any(Severity::failure)) {
        return Status::failed;
    }
    return any(Severity::review) ? Status::needs_review : Status::accepted;
}

void settle(Record& record) {
    std::erase_if(record.flags, [](const Flag& flag) { return std::ranges::count(derived_notes, flag.code) > 0; });
    sort_roles(record);
    record.experience = experience_of(record.roles, record.experience.as_of);
    derive_skill_use(record);
    derive_degree_facts(record);
    record.status = status_of(record.flags);
    if (record.status != Status::failed) {
        add_notes(record);
    }
}

}  // namespace rolecall
