// The reference database's file, and the rows that matching reads. The schema is in refdata/migrations.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/sql/database.hpp"
#include "refdata/entry.hpp"
#include "refdata/lookup.hpp"

namespace rolecall::refdata {

using RowId = std::int64_t;

/// Enums are stored as numbers here, as there are millions of them.
template <class Enum>
std::int64_t number(Enum value) {
    return static_cast<std::int64_t>(value);
}

/// A name's row id starts with its list's number, so every index gives the team's own names first.
inline constexpr int list_shift = 40;

inline List list_of(RowId name) {
    return static_cast<List>(name >> list_shift);
}

/// One of the names under which an entry is filed.
struct Filed {
    RowId entry = 0;
    List list = List::own;
    NameType type = NameType::name;
    std::string text;
    std::string words;  ///< Joined by spaces. Without the spaces, they are the name's key.
};

/// From the team's own list, or taught by a person.
inline bool is_teams(const Filed& name) {
    return name.list == List::own || name.type == NameType::curated;
}

/// From the columns `row, entry, type, text, words`.
std::vector<Filed> filed_names(Rows rows);

class Catalogue : public Database {
public:
    /// Throws Error for a file that is damaged or from a later release.
    explicit Catalogue(const std::filesystem::path& file);

    /// While the result lives, reads see one state of the data, whatever another process imports.
    Rows snapshot();

    std::string setting(std::string_view name);
    std::int64_t size_of(ReferenceKind kind, List list);
    std::optional<RowId> row_of(ReferenceKind kind, std::string_view id);
    /// Without its other names.
    Entry entry(RowId row);
    /// Those that its list gave.
    std::vector<Name> names_of(RowId row);
    /// The team's own first. A negative limit is none.
    std::vector<Filed> names_keyed(ReferenceKind kind, const std::string& key, int limit = -1);
    /// Those whose key starts so, in order of key.
    std::vector<Filed> names_starting(ReferenceKind kind, const std::string& start, int limit);

    /// Sorting once is many times faster than keeping the index up through a large import.
    void drop_key_index();
    void create_key_index();
};

}  // namespace rolecall::refdata
