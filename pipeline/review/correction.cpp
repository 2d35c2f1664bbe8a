#include "pipeline/review/correction.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "base/text.hpp"
#include "pipeline/review/open_flags.hpp"
#include "pipeline/review/profile.hpp"
#include "pipeline/review/role.hpp"
#include "record/checks/plausibility.hpp"
#include "store/edits.hpp"

namespace rolecall {
namespace {

constexpr std::string_view corrected_message = "A reviewer corrected this record.";

/// Where each corrected role stands in the correction, by its index in the record.
using Places = std::map<int, std::string>;

void correct_person(Person& person, const PersonCorrection& correction, std::vector<Problem>& problems) {
    const TypedValues values(problems, "/person");
    const auto set = [&](std::string_view field, Text& value, const Typed& typed) {
        if (typed && typed != value) {
            value = values.text(field, *typed);
        }
    };
    set("name", person.name, correction.name);
    set("email", person.email, correction.email);
    set("phone", person.phone, correction.phone);
    set("location", person.location, correction.location);
    if (!correction.links) {
        return;
    }
    const auto earlier = std::exchange(person.links, {});
    for (const auto& typed : *correction.links) {
        const bool is_new = std::ranges::count(earlier, typed) == 0;
        const Text link = is_new ? values.text("links", typed) : typed;
        if (link && is_new && (link->find(' ') != std::string::npos || link->find('.') == std::string::npos)) {
            values.refuse("links", fmt::format("\"{}\" is not a web address.", *link));
        } else if (link && std::ranges::count(person.links, *link) == 0) {
            person.links.push_back(*link);
        }
    }
}

void note_aliases(const Role& role, const RoleCorrection& correction, std::vector<Alias>& aliases) {
    if (correction.organisation.keeps_alias && role.organisation) {
        aliases.push_back({ReferenceKind::organisations, role.organisation->id, role.employer.value_or("")});
    }
    if (correction.occupation.keeps_alias && role.occupation) {
        aliases.push_back({ReferenceKind::titles, role.occupation->id, role.title.value_or("")});
    }
}

/// A removed role is left blank, which no check objects to, so that every index holds until the end.
Places correct_roles(Corrected& result, const std::vector<RoleCorrection>& corrections, const std::vector<Line>& lines,
                     const Linker& linker) {
    auto& roles = result.record.roles;
    const int count = static_cast<int>(roles.size());
    Places places;
    for (int position = 0; const auto& correction : corrections) {
        const auto place = fmt::format("/roles/{}", position++);
        const TypedValues values(result.problems, place);
        const int index = correction.index.value_or(static_cast<int>(roles.size()));
        const bool is_known = index >= 0 && index < count && !places.contains(index);
        if ((correction.index || correction.remove) && !is_known) {
            values.refuse("index",
                          fmt::format("Name each of the record's {} roles once at most, counting from 0.", count));
            continue;
        }
        Role& role = correction.index ? roles[index] : roles.emplace_back();
        role = correction.remove ? Role() : corrected_role(role, correction, lines, linker, values);
        note_aliases(role, correction, result.aliases);
        places[index] = place;
    }
    return places;
}

void refuse_doubles(Corrected& result, const Record& earlier, const Places& places) {
    const auto facts = [](const Role& role) {
        return std::tuple(role.employer, role.title, role.start, role.end, role.is_current);
    };
    const auto& roles = result.record.roles;
    for (const auto& [index, place] : places) {
        const Role& role = roles[index];
        if (role != Role() && std::ranges::count(roles, facts(role), facts) >
                                  std::max<std::ptrdiff_t>(std::ranges::count(earlier.roles, facts(role), facts), 1)) {
            result.problems.push_back({place, "The record already has this role."});
        }
    }
}

void drop_blank_roles(Corrected& result, const Places& places) {
    for (const int index : places | std::views::keys | std::views::reverse) {
        if (result.record.roles[index] == Role()) {
            remove_role(result.record, index);
            result.origins.erase(result.origins.begin() + index);
        }
    }
}

/// Settling sorts the roles, and their origins follow them.
void settle_with_origins(Corrected& result) {
    auto roles = result.record.roles;
    auto origins = std::exchange(result.origins, {});
    settle(result.record);
    for (const auto& role : result.record.roles) {
        const auto place = std::ranges::find(roles, role) - roles.begin();
        result.origins.push_back(origins.at(place));
        roles.erase(roles.begin() + place);
        origins.erase(origins.begin() + place);
    }
}

/// The member that an impossibility is in; empty for what is only unlikely.
std::string_view impossible_member(const Flag& flag, const Record& record) {
    if (flag.code == FlagCode::future_date) {
        return record.roles.at(flag.role.value()).start > record.experience.as_of ? "/start" : "/end";
    }
    static const std::map<FlagCode, std::string_view> members{
        {FlagCode::start_after_end, "/end"}, {FlagCode::bad_email, "/email"}, {FlagCode::bad_phone, "/phone"}};
    const auto found = members.find(flag.code);
    return found == members.end() ? "" : found->second;
}

/// A flag that the CV itself raised stays; one that the correction brings becomes a warning.
void check_plausibility(Corrected& result, const Record& earlier, const Places& places, bool confirmed) {
    const auto before = implausibilities(earlier);
    const auto after = implausibilities(result.record);
    auto& flags = result.record.flags;
    std::erase_if(flags, [&](const Flag& flag) { return has_like(before, flag) && !has_like(after, flag); });
    for (auto flag : after) {
        if (std::ranges::count(before, flag) > 0) {
            continue;
        }
        if (const auto member = impossible_member(flag, result.record); !member.empty()) {
            const std::string object = flag.role ? places.at(*flag.role) : "/person";
            result.problems.push_back({object + std::string(member), flag.message});
        } else if (!confirmed) {
            result.warnings.push_back({"/roles", flag.message});
        } else {
            std::erase_if(flags, [&](const Flag& old) { return has_like({flag}, old); });
            flag.severity = Severity::note;
            flags.push_back(flag);
        }
    }
}

/// Mending the last fault does not accept a record: only a decision does.
void flag_as_corrected(Record& record, Status earlier) {
    std::erase_if(record.flags, [](const Flag& flag) { return flag.code == FlagCode::corrected; });
    Flag flag{FlagCode::corrected, Severity::note, {}, std::string(corrected_message)};
    if (earlier == Status::needs_review && status_of(record.flags) == Status::accepted) {
        flag.severity = Severity::review;
        flag.message += " It now waits to be accepted.";
    }
    record.flags.push_back(flag);
}

}  // namespace

Corrected correct(const Record& record, const Correction& correction, const std::vector<Line>& lines,
                  const Linker& linker) {
    Corrected result{record};
    Record& later = result.record;
    correct_person(later.person, correction.person, result.problems);
    const Places places = correct_roles(result, correction.roles, lines, linker);
    correct_profile(result, correction, lines, linker);
    result.origins = origins_in_place(record, later);
    if (later == record || !result.problems.empty()) {
        return result;
    }
    if (record.status == Status::failed) {
        result.problems.push_back({"", "This file could not be read, so it has no record to correct."});
        return result;
    }
    refuse_doubles(result, record, places);
    drop_mended_flags(later, record);
    check_plausibility(result, record, places, correction.confirmed);
    drop_blank_roles(result, places);
    if (later.person != record.person || later.roles != record.roles) {
        later.confidence.reset();
    }
    follow_descriptions(later, record, linker);
    flag_as_corrected(later, record.status);
    settle_with_origins(result);
    return result;
}

bool is_held_only_by(const Record& record, const std::vector<std::string>& codes) {
    return std::ranges::all_of(record.flags, [&](const Flag& flag) {
        return flag.severity == Severity::note || std::ranges::count(codes, name_of(flag.code)) > 0;
    });
}

void close_review(Record& record) {
    for (auto& flag : record.flags) {
        if (flag.code == FlagCode::corrected) {
            flag.message = corrected_message;
        }
    }
}

}  // namespace rolecall
