// Which records have a phrase, from the store's full-text tables.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "store/store.hpp"

namespace rolecall::search {

/// Of `documents.key`.
using Keys = std::vector<std::int64_t>;

/// Any one will do. Each is terms joined by spaces (store/search_terms.hpp); a final * makes the last a prefix.
using Phrases = std::vector<std::string>;

/// Some columns of one table, or all where none is named.
struct Scope {
    std::string_view table;
    std::string_view columns{};
};

/// In order of key.
Keys records_with(Store& store, Scope scope, const Phrases& phrases);

/// One more than the highest key.
std::size_t key_limit(Store& store);

/// By key, whether there is a row of `records` that meets this condition of SQL.
std::vector<bool> keys_where(Store& store, std::string_view condition);

/// Empty for one that was erased a moment ago.
std::optional<StoredRecord> record_at(Store& store, std::int64_t key);

/// BM25's inverse document frequency: more for what fewer records have.
double rarity(std::size_t records_with, std::size_t records);

/// Whether a text's terms, joined by spaces, hold one of the phrases.
bool holds(std::string_view terms, const Phrases& phrases);

/// Where a CV has no stored text, it has no lines.
std::vector<Line> cv_lines(Store& store, const Record& record);

}  // namespace rolecall::search
