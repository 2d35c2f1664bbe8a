#include "record/cited_lists.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "lexicon/language_codes.hpp"
#include "record/custom_fields.hpp"

namespace rolecall {
namespace {

std::vector<ListEntry> certification_entries(const Record& record) {
    std::vector<ListEntry> entries;
    entries.reserve(record.certifications.size());
    for (const auto& [name, issuer, date, lines] : record.certifications) {
        entries.push_back(
            {{{"name", name}, {"issuer", issuer.value_or("")}, {"date", date ? iso_text(*date) : ""}}, lines});
    }
    return entries;
}

std::string add_certification(Record& record, const ListEntry& entry) {
    record.certifications.push_back({part_of(entry.parts, "name"), unless_empty(part_of(entry.parts, "issuer")),
                                     parse_iso_date(part_of(entry.parts, "date")), entry.lines});
    return {};
}

std::vector<ListEntry> language_entries(const Record& record) {
    std::vector<ListEntry> entries;
    entries.reserve(record.languages.size());
    for (const auto& language : record.languages) {
        entries.push_back({{{"name", language.name}, {"level", language.level.value_or("")}}, language.lines});
    }
    return entries;
}

std::string add_language(Record& record, const ListEntry& entry) {
    const std::string name = part_of(entry.parts, "name");
    record.languages.push_back({name, unless_empty(std::string(language_code_within(name))),
                                unless_empty(part_of(entry.parts, "level")), entry.lines});
    return {};
}

}  // namespace

std::string part_of(const Parts& parts, std::string_view name) {
    const auto found = parts.find(name);
    return found == parts.end() ? std::string() : found->second;
}

std::span<const CitedList> submitted_lists() {
    static const std::array lists{
        CitedList{.name = "certifications",
                  .noun = "certificate",
                  .parts = {{"name"}, {"issuer"}, {"date", ListPart::Kind::date}},
                  .entries = certification_entries,
                  .clear = [](Record& record) { record.certifications.clear(); },
                  .add = add_certification,
                  .has_long_names = true},
        CitedList{.name = "languages",
                  .noun = "language",
                  .parts = {{"name"}, {"level"}},
                  .entries = language_entries,
                  .clear = [](Record& record) { record.languages.clear(); },
                  .add = add_language,
                  .derived = {"code"}},
        custom_list(),  // Stays last.
    };
    return lists;
}

std::span<const CitedList> cited_lists() {
    return submitted_lists().first(submitted_lists().size() - 1);
}

}  // namespace rolecall
