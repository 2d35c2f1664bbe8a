#include "refdata/word_index.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "refdata/organisation_name.hpp"

namespace rolecall::refdata {
namespace {

/// Shorter words have too many neighbours for a slip to be told from another word.
constexpr std::size_t shortest_corrected = 4;
constexpr std::size_t longest_corrected = 24;
constexpr std::size_t most_pending_words = 500'000;

bool is_corrected(const std::string& word) {
    return word.size() >= shortest_corrected && word.size() <= longest_corrected &&
           std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

std::string indexed_text(const std::string& words) {
    const auto initials = initials_of(parted(words));
    return initials.empty() ? words : words + " _" + initials;
}

std::vector<Filed> names_matching(Catalogue& catalogue, const std::string& expression, int limit) {
    return filed_names(catalogue.query(
        "SELECT row, entry, type, text, names.words FROM name_words JOIN names ON row = name_words.rowid "
        "WHERE name_words MATCH ? LIMIT ?",
        expression, limit));
}

}  // namespace

void WordIndexWriter::add(RowId name, const std::string& words) {
    catalogue_.run("INSERT INTO name_words (rowid, words) VALUES (?, ?)", name, indexed_text(words));
    count(words, 1);
}

void WordIndexWriter::remove(RowId name, const std::string& words) {
    catalogue_.run("INSERT INTO name_words (name_words, rowid, words) VALUES ('delete', ?, ?)", name,
                   indexed_text(words));
    count(words, -1);
}

void WordIndexWriter::clear() {
    catalogue_.run("INSERT INTO name_words (name_words) VALUES ('delete-all')");
    catalogue_.run("DELETE FROM vocabulary");
    catalogue_.run("DELETE FROM shortened");
    changes_.clear();
}

void WordIndexWriter::count(const std::string& words, int change) {
    for (const auto word : split(words, ' ')) {
        changes_[std::string(word)] += change;
    }
    if (changes_.size() > most_pending_words) {
        finish();
    }
}

void WordIndexWriter::finish() {
    if (changes_.empty()) {
        return;
    }
    std::vector<std::pair<std::string, int>> changes(changes_.begin(), changes_.end());
    changes_.clear();
    std::erase_if(changes, [](const auto& each) { return each.second == 0; });
    std::ranges::sort(changes);
    std::string new_words;
    for (const auto& [word, change] : changes) {
        if (word_frequency(catalogue_, word) == 0 && is_corrected(word)) {
            new_words += (new_words.empty() ? "\"" : ",\"") + word + '"';
        }
        catalogue_.run("INSERT INTO vocabulary VALUES (?1, ?2) ON CONFLICT DO UPDATE SET names = names + ?2", word,
                       change);
    }
    catalogue_.run(
        "WITH RECURSIVE cuts (word, at) AS (SELECT value, length(value) FROM json_each(?) "
        "  UNION ALL SELECT word, at - 1 FROM cuts WHERE at > 1) "
        "INSERT OR IGNORE INTO shortened SELECT substr(word, 1, at - 1) || substr(word, at + 1), word FROM cuts "
        "ORDER BY 1",
        '[' + new_words + ']');
}

std::int64_t word_frequency(Catalogue& catalogue, const std::string& word) {
    return catalogue.integer("SELECT names FROM vocabulary WHERE word = ?", word);
}

Words similar_words(Catalogue& catalogue, const std::string& word) {
    Words found;
    const auto add_lengthened = [&](const std::string& variant) {
        for (auto rows = catalogue.query("SELECT word FROM shortened WHERE variant = ?", variant); rows.next();) {
            found.push_back(rows.text(0));
        }
    };
    add_lengthened(word);
    for (std::size_t at = 0; is_corrected(word) && at < word.size(); ++at) {
        const std::string variant = std::string(word).erase(at, 1);
        add_lengthened(variant);
        if (word_frequency(catalogue, variant) > 0) {
            found.push_back(variant);
        }
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    std::erase(found, word);
    return found;
}

std::vector<Filed> names_with_words(Catalogue& catalogue, const std::vector<Words>& groups, int limit) {
    Words clauses;
    for (const auto& group : groups) {
        // Folded words hold no quotes.
        clauses.push_back("(\"" + joined(group, "\" OR \"") + "\")");
    }
    return names_matching(catalogue, joined(clauses, " AND "), limit);
}

std::vector<Filed> names_with_initials(Catalogue& catalogue, const std::string& initials, int limit) {
    return names_matching(catalogue, "\"_" + initials + '"', limit);
}

}  // namespace rolecall::refdata
