#include "pipeline/evaluation/profile_score.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "pipeline/evaluation/similarity.hpp"

namespace rolecall {
namespace {

/// `found` are the entries that may have the labelled one's detail.
void count_detail(Hits& hits, const ListEntry& label, std::string_view name, std::string_view detail,
                  const std::vector<ListEntry>& found) {
    const std::string wanted = part_of(label.parts, detail);
    const std::string labelled_name = part_of(label.parts, name);
    const auto has_it = [&](const ListEntry& entry) {
        return (labelled_name.empty() || is_close(part_of(entry.parts, name), labelled_name, false)) &&
               is_exactly(part_of(entry.parts, detail), wanted);
    };
    if (!wanted.empty()) {
        ++(std::ranges::any_of(found, has_it) ? hits.hit : hits.missed);
    }
}

std::vector<ListEntry> course_entries(const Record& record) {
    std::vector<ListEntry> entries;
    entries.reserve(record.education.size());
    for (const auto& course : record.education) {
        entries.push_back({{{"institution", course.institution.value_or("")},
                            {"level", course.level ? std::to_string(*course.level) : ""},
                            {"field", course.field.value_or("")}}});
    }
    return entries;
}

std::set<std::string> comparable_items(const CustomValue& custom) {
    std::set<std::string> items;
    if (const auto* text = std::get_if<std::string>(&custom.value)) {
        items.insert(folded_words(*text));
    } else if (const auto* number = std::get_if<double>(&custom.value)) {
        items.insert(fmt::format("{}", *number));
    } else if (const auto* truth = std::get_if<bool>(&custom.value)) {
        items.insert(*truth ? "true" : "false");
    } else if (const auto* list = std::get_if<std::vector<std::string>>(&custom.value)) {
        for (const auto& item : *list) {
            items.insert(folded_words(item));
        }
    }
    items.erase("");
    return items;
}

}  // namespace

Hits score_details(const Record& truth, const Record& found) {
    Hits hits;
    const auto courses = course_entries(found);
    for (const auto& label : course_entries(truth)) {
        for (const auto* detail : {"level", "field"}) {
            count_detail(hits, label, "institution", detail, courses);
        }
    }
    for (const auto& list : cited_lists()) {
        const auto entries = list.entries(found);
        for (const auto& label : list.entries(truth)) {
            for (const auto& detail : std::span(list.parts).subspan(1)) {
                count_detail(hits, label, list.parts.front().name, detail.name, entries);
            }
        }
    }
    return hits;
}

Hits score_custom(const Record& truth, const Record& found) {
    Hits hits;
    for (const auto& [name, label] : truth.custom) {
        const auto field = found.custom.find(name);
        auto read = field == found.custom.end() ? std::set<std::string>() : comparable_items(field->second);
        for (const auto& item : comparable_items(label)) {
            ++(read.erase(item) > 0 ? hits.hit : hits.missed);
        }
        hits.surplus += static_cast<int>(read.size());
    }
    return hits;
}

}  // namespace rolecall
