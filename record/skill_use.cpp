#include "record/skill_use.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "record/skill_mentions.hpp"
#include "record/tenure.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall {
namespace {

/// The CV's line that holds this byte of a role's description, or 0. The lines of `raw` are the last unbroken run of so
/// many in the evidence, as a heading and dates that stand apart come before them.
int line_in_description(const Role& role, std::size_t place) {
    const std::string_view description = *role.description;
    const std::size_t begin = description.rfind('\n', place) + 1;
    const std::string_view text = description.substr(begin, description.find('\n', place) - begin);
    const std::size_t in_raw = role.raw.find(text);
    if (in_raw == std::string::npos) {
        return 0;
    }
    const auto breaks = std::ranges::count(role.raw, '\n');
    const auto& evidence = role.evidence;
    for (auto first = std::ssize(evidence) - 1 - breaks; first >= 0; --first) {
        if (evidence[first + breaks].line - evidence[first].line == breaks) {
            return evidence[first + std::ranges::count(std::string_view(role.raw).substr(0, in_raw), '\n')].line;
        }
    }
    return 0;
}

void derive_months(Skill& skill, const Record& record) {
    const PartialDate now{record.experience.as_of.year, record.experience.as_of.month};
    std::vector<Role> periods;
    std::optional<PartialDate> latest;
    for (const int index : skill.roles) {
        if (const Role& role = record.roles[index]; role.start) {
            periods.push_back({.start = role.start, .end = role.end, .is_current = role.is_current});
            const PartialDate end = role.is_current ? now : role.end.value_or(*role.start);
            latest = std::max(latest, std::optional(std::min(PartialDate{end.year, end.month}, now)));
        }
    }
    skill.months = latest ? std::optional(experience_of(periods, record.experience.as_of).months) : std::nullopt;
    skill.last_used = latest ? Text(iso_text(*latest)) : Text();
}

void add_once(std::vector<int>& numbers, int number) {
    if (const auto place = std::ranges::lower_bound(numbers, number); place == numbers.end() || *place != number) {
        numbers.insert(place, number);
    }
}

/// Whether looking for the first name finds the second too.
bool finds(const std::string& name, const std::string& other) {
    return name == other || (fold(name) == fold(other) && !refdata::is_short_acronym(name));
}

}  // namespace

std::string descriptions_of(const Record& record) {
    std::string text;
    for (const auto& role : record.roles) {
        text += role.description ? *role.description + "\n\n" : "";
    }
    return text;
}

void add_described_skills(Record& record, const std::vector<NamedSkill>& found) {
    auto& skills = record.skills;
    std::erase_if(skills, [](const Skill& skill) { return !skill.listed; });
    for (auto& skill : skills) {
        skill.also_written.clear();
    }
    std::vector<std::string> names(found.size());
    std::ranges::transform(found, names.begin(), &NamedSkill::written);
    std::set<std::size_t> mentioned;
    for (const auto& mention : SkillNames(names).mentions_in(descriptions_of(record))) {
        mentioned.insert(mention.name);
    }
    for (const std::size_t index : mentioned) {
        const NamedSkill& named = found[index];
        const auto is_same = [&](const std::string& name) { return fold(name) == fold(named.written); };
        const auto known = std::ranges::find_if(
            skills, [&](const Skill& skill) { return skill.id == named.id || is_same(skill.name); });
        if (known != skills.end()) {
            if (!finds(known->name, named.written)) {
                known->also_written.push_back(named.written);
            }
        } else if (!is_vague_skill(named.written) && std::ranges::none_of(record.removed_skills, is_same)) {
            skills.push_back({.name = named.written, .id = named.id, .listed = false});
        }
    }
}

void derive_skill_use(Record& record) {
    std::vector<std::string> names;
    std::vector<Skill*> owners;
    for (auto& skill : record.skills) {
        names.push_back(skill.name);
        names.insert(names.end(), skill.also_written.begin(), skill.also_written.end());
        owners.resize(names.size(), &skill);
        skill.roles.clear();
        skill.lines.resize(skill.listed ? skill.lines.size() : 0);
    }
    // With "React Native" taken out, its first word is still not React.
    names.insert(names.end(), record.removed_skills.begin(), record.removed_skills.end());
    owners.resize(names.size());

    const SkillNames wanted(std::move(names));
    for (int index = 0; index < std::ssize(record.roles); ++index) {
        const Role& role = record.roles[index];
        if (role.origin == Origin::enrichment) {
            continue;
        }
        const std::string description = role.description.value_or("");
        for (const auto& [name, begin] : wanted.mentions_in(description + "\n\n" + role.title.value_or(""))) {
            if (Skill* skill = owners[name]) {
                add_once(skill->roles, index);
                const int line = !skill->listed && begin < description.size() ? line_in_description(role, begin) : 0;
                if (line != 0) {
                    add_once(skill->lines, line);
                }
            }
        }
    }
    std::erase_if(record.skills, [](const Skill& skill) { return !skill.listed && skill.roles.empty(); });
    for (auto& skill : record.skills) {
        derive_months(skill, record);
    }
    const auto unlisted = std::ranges::stable_partition(record.skills, &Skill::listed);
    std::ranges::sort(unlisted, {}, [](const Skill& skill) { return std::tie(skill.lines, skill.name); });
}

}  // namespace rolecall
