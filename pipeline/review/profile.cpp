#include "pipeline/review/profile.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "pipeline/review/typed_values.hpp"
#include "record/degree.hpp"
#include "record/skill_use.hpp"

namespace rolecall {
namespace {

void set_degree_facts(Education& course, const TypedEducation& typed, const TypedValues& values) {
    DegreeFacts facts = degree_facts(course.degree.value_or(""));
    const Text field = values.text("field", typed.field);
    course.corrected_fields.clear();
    if (typed.level && typed.level != facts.level) {
        facts.level = typed.level;
        course.corrected_fields.emplace_back("level");
    }
    if (field && field != facts.field) {
        facts.field = field;
        course.corrected_fields.emplace_back("field");
    }
    course.level = facts.level;
    course.field = facts.field;
}

void correct_education(Record& record, const std::vector<TypedEducation>& entries, int line_count,
                       std::vector<Problem>& problems) {
    const auto earlier = std::exchange(record.education, {});
    const auto names = [](const Education& course) { return std::tie(course.institution, course.degree); };
    for (int index = 0; const auto& typed : entries) {
        const TypedValues values(problems, fmt::format("/education/{}", index++));
        Education course{values.text("institution", typed.institution), values.text("degree", typed.degree),
                         values.date("start", typed.start), values.date("end", typed.end)};
        const auto kept = std::ranges::find_if(earlier, [&](const Education& old) {
            return names(old) == names(course) && old.start == course.start && old.end == course.end;
        });
        if (kept != earlier.end()) {
            course = *kept;
        } else if (!course.institution && !course.degree) {
            values.refuse("degree", "An entry needs a degree or an institution.");
        } else if (course.start && course.end && is_surely_before(*course.end, *course.start)) {
            values.refuse("end", "This ends before it starts.");
        } else if (const auto redated = std::ranges::find(earlier, names(course), names); redated != earlier.end()) {
            course.lines = redated->lines;
        }
        set_degree_facts(course, typed, values);
        if (const std::set<int> lines(typed.lines.begin(), typed.lines.end()); !lines.empty()) {
            course.lines.assign(lines.begin(), lines.end());
            if (course.lines.front() < 1 || course.lines.back() > line_count) {
                values.refuse("lines", fmt::format("The CV's lines are numbered from 1 to {}.", line_count));
            }
        }
        record.education.push_back(std::move(course));
    }
}

void correct_skills(Record& record, const std::vector<std::string>& names, const Linker& linker,
                    std::vector<Problem>& problems) {
    const TypedValues values(problems, "/skills");
    const auto earlier = std::exchange(record.skills, {});
    std::set<std::string> seen;
    bool has_new = false;
    for (int index = 0; const auto& typed : names) {
        const auto kept = std::ranges::find(earlier, typed, &Skill::name);
        const Text name = kept == earlier.end() ? values.text(std::to_string(index), typed) : typed;
        ++index;
        if (name && seen.insert(fold(*name)).second) {
            record.skills.push_back(kept == earlier.end() ? Skill{*name} : *kept);
            has_new = has_new || kept == earlier.end();
        }
    }
    auto& removed = record.removed_skills;
    for (const auto& skill : earlier) {
        if (!seen.contains(fold(skill.name))) {
            removed.push_back(skill.name);
            removed.insert(removed.end(), skill.also_written.begin(), skill.also_written.end());
        }
    }
    std::erase_if(removed, [&](const std::string& name) { return seen.contains(fold(name)); });
    if (has_new) {
        Record linked = record;
        linker.relink(linked);
        record.skills = std::move(linked.skills);
    }
}

void correct_list(Record& record, const CitedList& list, const std::vector<ListEntry>& entries, int line_count,
                  std::vector<Problem>& problems) {
    const std::vector<ListEntry> earlier = list.entries(record);
    const std::string_view first = list.parts.front().name;
    list.clear(record);
    for (int index = 0; const auto& typed : entries) {
        const TypedValues values(problems, fmt::format("/{}/{}", list.name, index++));
        ListEntry entry;
        for (const auto& part : list.parts) {
            const std::string text = part_of(typed.parts, part.name);
            const auto date = part.kind == ListPart::Kind::date ? values.date(part.name, text) : std::nullopt;
            const Text value = part.kind == ListPart::Kind::date ? Text() : values.text(part.name, text);
            entry.parts.emplace(part.name, date ? iso_text(*date) : value.value_or(""));
        }
        const std::set<int> lines(typed.lines.begin(), typed.lines.end());
        entry.lines.assign(lines.begin(), lines.end());
        auto kept = std::ranges::find(earlier, entry.parts, &ListEntry::parts);
        if (kept == earlier.end()) {
            kept = std::ranges::find(earlier, part_of(entry.parts, first),
                                     [&](const ListEntry& old) { return part_of(old.parts, first); });
        }
        if (kept != earlier.end() && (lines.empty() || entry.lines == kept->lines)) {
            entry.lines = kept->lines;
        } else if (!lines.empty() && (*lines.begin() < 1 || *lines.rbegin() > line_count)) {
            values.refuse("lines", fmt::format("The CV's lines are numbered from 1 to {}.", line_count));
        }
        if (part_of(entry.parts, first).empty()) {
            values.refuse(first, fmt::format("A {} needs a {}.", list.noun, first));
        } else if (const std::string why = list.add(record, entry); !why.empty()) {
            values.refuse(first, fmt::format("This {}.", why));
        }
    }
}

/// Nothing, for a value that is blank or refused.
decltype(CustomValue::value) typed_custom(FieldType type, const std::string& name,
                                          const std::vector<std::string>& typed, const TypedValues& values) {
    if (type == FieldType::list) {
        std::vector<std::string> items;
        for (const auto& item : typed) {
            if (const Text text = values.text(name, item); text && std::ranges::count(items, *text) == 0) {
                items.push_back(*text);
            }
        }
        return items.empty() ? decltype(CustomValue::value)() : items;
    }
    if (typed.size() > 1) {
        values.refuse(name, "This takes one value, not a list.");
    }
    const Text text = typed.size() == 1 ? values.text(name, typed.front()) : Text();
    if (!text) {
        return {};
    }
    if (type == FieldType::date) {
        const auto date = values.date(name, *text);
        return date ? iso_text(*date) : decltype(CustomValue::value)();
    }
    if (type == FieldType::boolean) {
        const std::string answer = fold(*text);
        if (answer != "true" && answer != "yes" && answer != "false" && answer != "no") {
            values.refuse(name, "Write yes or no.");
        }
        return answer == "true" || answer == "yes";
    }
    if (type == FieldType::number) {
        double number = 0;
        const char* const end = text->data() + text->size();
        const auto read = std::from_chars(text->data(), end, number);
        if (read.ptr != end || read.ec != std::errc() || !std::isfinite(number)) {
            values.refuse(name, "Write a number, such as 55000 or 2.5.");
        }
        return number;
    }
    return *text;
}

void correct_custom(Record& record, const TypedFields& fields, std::vector<Problem>& problems) {
    const TypedValues values(problems, "/custom");
    for (const auto& [name, typed] : fields) {
        const auto field = record.custom.find(name);
        if (field == record.custom.end()) {
            values.refuse(name, "The config had no such field when this CV was read.");
            continue;
        }
        CustomValue& custom = field->second;
        auto value = typed_custom(custom.type, name, typed, values);
        if (value == custom.value) {
            continue;
        }
        // Words that code could make no value of are what the reviewer has now read.
        const bool keeps_quote = std::holds_alternative<std::monostate>(custom.value);
        custom = keeps_quote ? custom : CustomValue{custom.type};
        custom.value = std::move(value);
    }
}

}  // namespace

void correct_profile(Corrected& result, const Correction& correction, const std::vector<Line>& lines,
                     const Linker& linker) {
    if (correction.education) {
        correct_education(result.record, *correction.education, static_cast<int>(lines.size()), result.problems);
    }
    if (correction.skills) {
        correct_skills(result.record, *correction.skills, linker, result.problems);
    }
    for (const auto& list : cited_lists()) {
        if (const auto typed = correction.lists.find(list.name); typed != correction.lists.end()) {
            correct_list(result.record, list, typed->second, static_cast<int>(lines.size()), result.problems);
        }
    }
    correct_custom(result.record, correction.custom, result.problems);
}

void follow_descriptions(Record& record, const Record& earlier, const Linker& linker) {
    if (descriptions_of(record) != descriptions_of(earlier)) {
        Record linked = record;
        linker.relink(linked);
        record.skills = std::move(linked.skills);
    }
}

}  // namespace rolecall
