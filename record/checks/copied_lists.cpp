#include "record/checks/copied_lists.hpp"

#include <algorithm>
#include <set>

#include "record/checks/junk.hpp"

namespace rolecall {
namespace {

constexpr std::size_t most_list_entries = 500;

/// The outline's reading of the first date at a location.
std::string date_text_at(const TextLocation& location, const CvText& cv) {
    const auto is_there = [&](const DateMark& mark) {
        return mark.date && overlap(location, {{mark.line, mark.begin, mark.end}});
    };
    for (const auto& range : cv.dates_in({location.front().line - 1, location.back().line})) {
        if (is_there(range.start)) {
            return iso_text(*range.start.date);
        }
        if (range.end && is_there(*range.end)) {
            return iso_text(*range.end->date);
        }
    }
    // The outline passes over a year that follows a name, as it may be a product's.
    const auto date = parse_iso_date(cv.text_at(location));
    return date && date->year >= 1900 && date->year <= 2100 ? iso_text(*date) : "";
}

ListEntry copy_entry(const CitedList& list, const CitedEntry& cited, const TextLocation& first, const CvText& cv) {
    using enum ListPart::Kind;
    ListEntry entry;
    TextLocation whole;
    for (const auto& part : list.parts) {
        std::string value = part_of(cited.quotes, part.name);
        if (part.kind != choice) {
            const bool is_first = &part == &list.parts.front() || part.kind == date_within;
            const TextLocation location = is_first ? first : cv.find_near(value, first.front().line);
            value = part.kind == text || location.empty() ? cv.text_at(location) : date_text_at(location, cv);
            whole.insert(whole.end(), location.begin(), value.empty() ? location.begin() : location.end());
        }
        entry.parts.emplace(part.name, std::move(value));
    }
    entry.lines = line_numbers(whole);
    return entry;
}

/// Whether an entry says nothing that an earlier one does not.
bool adds_nothing(const ListEntry& entry, const ListEntry& earlier) {
    return std::ranges::all_of(entry.parts, [&](const auto& part) {
        return part.second.empty() || fold(part.second) == fold(part_of(earlier.parts, part.first));
    });
}

void copy_list(const CitedList& list, std::span<const CitedEntry> cited, const CvText& cv, Record& record,
               CheckFlags& check_flags) {
    std::vector<ListEntry> taken;
    for (const auto& entry : cited.first(std::min(cited.size(), most_list_entries))) {
        const std::string quote = part_of(entry.quotes, list.parts.front().name);
        TextLocation location = cv.find_near(quote, entry.line);
        location = location.empty() ? cv.find(quote, cv.all_lines()) : location;
        if (location.empty()) {
            check_flags.not_in_cv(list.noun, quote);
            continue;
        }
        const ListEntry copied = copy_entry(list, entry, location, cv);
        if (std::ranges::any_of(taken, [&](const ListEntry& earlier) { return adds_nothing(copied, earlier); })) {
            continue;
        }
        std::string why(list.holds_names ? why_no_name(location, cv) : "");
        why = why.empty() ? list.add(record, copied) : why;
        if (why.empty()) {
            taken.push_back(copied);
        } else {
            note_left_out(record, list.noun, cv.text_at(location), why);
        }
    }
    if (cited.size() > most_list_entries) {
        note_left_out(record, "rest of the list", list.name, fmt::format("has over {} entries", most_list_entries));
    }
}

}  // namespace

void copy_lists(const Submission& submission, const CvText& cv, Record& record, CheckFlags& check_flags) {
    for (const auto& field : submission.fields) {
        record.custom.emplace(field.name, CustomValue{field.type});
    }
    for (const auto& list : submitted_lists()) {
        if (const auto cited = submission.lists.find(list.name); cited != submission.lists.end()) {
            copy_list(list, cited->second, cv, record, check_flags);
        }
    }
}

}  // namespace rolecall
