#include "refdata/word_index.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "refdata/organisation_name.hpp"
#include "refdata/similarity.hpp"

namespace rolecall::refdata {
namespace {

/// Shorter words have too many neighbours for a typo to be told from another word.
constexpr std::size_t shortest_corrected = 4;
constexpr std::size_t longest_corrected = 24;
constexpr std::size_t most_pending_words = 300'000;

bool is_corrected(const std::string& word) {
    return word.size() >= shortest_corrected && word.size() <= longest_corrected &&
           std::ranges::all_of(word, [](char c) { return c >= 'a' && c <= 'z'; });
}

constexpr std::size_t masks_per_word = 3;

/// That mask of a word of that length, of which `word` is at most a typo. The gaps overlap, for swapped letters.
std::string mask_of(const std::string& word, std::size_t length, std::size_t which) {
    const std::size_t begin = length * which / masks_per_word;
    const std::size_t end = std::min(length * (which + 1) / masks_per_word + 1, length);
    return word.substr(0, begin) + std::string(end - begin, '_') + word.substr(word.size() - (length - end));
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
    catalogue_.run("DELETE FROM masks");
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
    std::vector<std::pair<std::string, std::string_view>> masks;
    for (const auto& [word, change] : changes) {
        if (word_frequency(catalogue_, word) == 0 && is_corrected(word)) {
            for (std::size_t which = 0; which < masks_per_word; ++which) {
                masks.emplace_back(mask_of(word, word.size(), which), word);
            }
        }
        catalogue_.run("INSERT INTO vocabulary VALUES (?1, ?2) ON CONFLICT DO UPDATE SET names = names + ?2", word,
                       change);
    }
    std::ranges::sort(masks);
    for (const auto& [mask, word] : masks) {
        catalogue_.run("INSERT OR IGNORE INTO masks VALUES (?, ?)", mask, word);
    }
}

std::int64_t word_frequency(Catalogue& catalogue, const std::string& word) {
    return catalogue.integer("SELECT names FROM vocabulary WHERE word = ?", word);
}

Words similar_words(Catalogue& catalogue, const std::string& word) {
    Words found;
    if (word.size() + 1 < shortest_corrected) {
        return found;
    }
    for (std::size_t length = std::max(word.size() - 1, shortest_corrected); length <= word.size() + 1; ++length) {
        for (std::size_t which = 0; which < masks_per_word; ++which) {
            const auto fitting = catalogue.texts("SELECT word FROM masks WHERE mask = ?", mask_of(word, length, which));
            std::ranges::copy_if(fitting, std::back_inserter(found),
                                 [&](const std::string& other) { return edit_distance(word, other, 1) == 1; });
        }
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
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
