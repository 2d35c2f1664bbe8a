#include "search/postings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "store/database.hpp"

namespace rolecall::search {

Keys records_with(Store& store, Scope scope, const Phrases& phrases) {
    // Terms hold no quotation mark, so nothing typed reaches FTS5's syntax.
    std::vector<std::string> quoted;
    for (const std::string_view phrase : phrases) {
        if (phrase.ends_with('*')) {
            quoted.push_back(fmt::format("\"{}\"*", phrase.substr(0, phrase.size() - 1)));
        } else if (!phrase.empty()) {
            quoted.push_back(fmt::format("\"{}\"", phrase));
        }
    }
    Keys keys;
    if (quoted.empty()) {
        return keys;
    }
    const auto filter = scope.columns.empty() ? "" : fmt::format("{{{}}} : ", scope.columns);
    auto rows = store.database().query(fmt::format("SELECT rowid FROM {0} WHERE {0} MATCH ?", scope.table),
                                       fmt::format("{}({})", filter, fmt::join(quoted, " OR ")));
    while (rows.next()) {
        keys.push_back(rows.integer(0));
    }
    return keys;
}

std::size_t key_limit(Store& store) {
    return static_cast<std::size_t>(store.database().integer("SELECT max(key) FROM documents")) + 1;
}

std::vector<bool> keys_where(Store& store, std::string_view condition) {
    std::vector<bool> meets(key_limit(store));
    for (auto rows = store.database().query(fmt::format("SELECT document FROM records WHERE {}", condition));
         rows.next();) {
        if (const auto key = static_cast<std::size_t>(rows.integer(0)); key < meets.size()) {
            meets[key] = true;
        }
    }
    return meets;
}

std::optional<StoredRecord> record_at(Store& store, std::int64_t key) {
    const auto ids = store.database().texts("SELECT id FROM documents WHERE key = ?", key);
    return ids.empty() ? std::nullopt : store.load(ids.front());
}

double rarity(std::size_t records_with, std::size_t records) {
    const auto with = static_cast<double>(std::min(records_with, records));
    return std::log(1 + (static_cast<double>(records) - with + 0.5) / (with + 0.5));
}

bool holds(std::string_view terms, const Phrases& phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
        const bool is_prefix = phrase.ends_with('*');
        phrase.remove_suffix(is_prefix ? 1 : 0);
        for (auto at = terms.find(phrase); !phrase.empty() && at != std::string_view::npos;
             at = terms.find(phrase, at + 1)) {
            const auto end = at + phrase.size();
            if ((at == 0 || terms[at - 1] == ' ') && (is_prefix || end == terms.size() || terms[end] == ' ')) {
                return true;
            }
        }
        return false;
    });
}

std::vector<Line> cv_lines(Store& store, const Record& record) {
    auto text = store.text(record.id);
    auto* document = text ? std::get_if<Document>(&text->parsed) : nullptr;
    return document != nullptr ? std::move(document->lines) : std::vector<Line>();
}

}  // namespace rolecall::search
