// The sections of a record that are lists of short quotes, such as certificates and languages. One table describes
// them, and a submission's JSON, the checks, corrections and scoring all go by it.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

/// An entry's texts, by the names of its list's parts. One that is missing or empty is not given.
using Parts = std::map<std::string, std::string, std::less<>>;

/// Empty for a part that is not given.
std::string part_of(const Parts& parts, std::string_view name);

struct ListPart {
    /// `text` is copied from the CV; a `date` is quoted from it and read by code; a `choice` is one of the schema's.
    /// No reader gives a `date_within`, which is the date in the entry's first quote.
    enum class Kind { text, date, choice, date_within };

    std::string_view name;
    Kind kind = Kind::text;
};

/// An entry whose parts are the CV's own text, or a reviewer's. A date is in ISO 8601.
struct ListEntry {
    Parts parts{};
    std::vector<int> lines{};

    bool operator==(const ListEntry&) const = default;
};

struct CitedList {
    std::string_view name;        ///< Its member in the JSON of a submission, a correction, a label and the record.
    std::string_view noun;        ///< One entry, in a message.
    std::vector<ListPart> parts;  ///< The first is the quote that every entry has.

    std::vector<ListEntry> (*entries)(const Record&) = nullptr;
    void (*clear)(Record&) = nullptr;
    /// Stores the entry with what code derives from it. Returns why it could not, as the end of a sentence, or nothing.
    std::string (*add)(Record&, const ListEntry&) = nullptr;
    std::vector<std::string_view> derived{};  ///< The members that `add` derives, which exports have too.

    bool holds_names = true;      ///< So a first quote that is a number, a level or a heading is junk.
    bool has_long_names = false;  ///< So scoring takes a name that lacks some of its words.
};

/// Those that are arrays of the record.
std::span<const CitedList> cited_lists();

/// Those, and the list in which a reader cites a team's own fields, which has no `entries` or `clear`.
std::span<const CitedList> submitted_lists();

}  // namespace rolecall
