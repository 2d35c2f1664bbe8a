#include "record/cited_lists.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "lexicon/language_codes.hpp"

namespace rolecall {
namespace {

using PartKind = ListPart::Kind;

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

std::span<const CitedList> cited_lists() {
    static const std::array lists{
        CitedList{"certifications",
                  "certificate",
                  {{"name"}, {"issuer"}, {"date", PartKind::date}},
                  certification_entries,
                  [](Record& record) { record.certifications.clear(); },
                  add_certification},
        CitedList{"languages",
                  "language",
                  {{"name"}, {"level"}},
                  language_entries,
                  [](Record& record) { record.languages.clear(); },
                  add_language,
                  {"code"}},
    };
    return lists;
}

}  // namespace rolecall
