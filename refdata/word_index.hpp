// Finds organisations' names by their words, misspelt or not, among millions.
//
// FTS5 holds each name's words and initials. Beside it stand the vocabulary, and three masks of each of its words
// ("___gle", "go___e", "goog__"). One typo leaves one of them whole, so correcting a word takes nine probes.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "refdata/catalogue.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {

/// Changes to the index, within the caller's transaction.
class WordIndexWriter {
public:
    explicit WordIndexWriter(Catalogue& catalogue) : catalogue_(catalogue) {}

    void add(RowId name, const std::string& words);
    void remove(RowId name, const std::string& words);
    void clear();
    /// Writes the vocabulary, in sorted order.
    void finish();

private:
    void count(const std::string& words, int change);

    Catalogue& catalogue_;
    std::unordered_map<std::string, int> changes_;
};

/// How many names hold the word.
std::int64_t word_frequency(Catalogue& catalogue, const std::string& word);

/// Words of the vocabulary that are one typo away.
Words similar_words(Catalogue& catalogue, const std::string& word);

/// Names that hold one word of each group.
std::vector<Filed> names_with_words(Catalogue& catalogue, const std::vector<Words>& groups, int limit);

std::vector<Filed> names_with_initials(Catalogue& catalogue, const std::string& initials, int limit);

}  // namespace rolecall::refdata
