// Ranks titles or skills by the words that they share with a query.
//
// Such lists are small enough to hold in memory, and a good order needs more than a database index gives: an entry's
// best name, its main name and all its names together each have a say.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "refdata/match.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {

class TermIndex {
public:
    TermIndex(Catalogue& catalogue, ReferenceKind kind);

    /// Best first.
    std::vector<Found> nearest(std::string_view query, std::size_t limit) const;

private:
    struct IndexedWord {
        std::vector<std::size_t> names;
        double weight = 0;  ///< Higher, the fewer entries have it.
    };
    struct IndexedName {
        std::size_t entry = 0;
        bool is_main = false;
        double length = 0;  ///< Of its words' weights, as a vector.
    };
    struct IndexedEntry {
        RowId row = 0;
        double names = 0;
        double prior = 0;
    };
    /// The list's words that a query's word may mean, each with a likeness from 0 to 1.
    using Readings = std::vector<std::pair<const IndexedWord*, double>>;
    struct Tally;

    void weigh();
    Readings readings_of(WordSpan words, std::size_t at) const;
    void add_guesses(const std::string& word, Readings& readings) const;
    void count(const Readings& readings, double emphasis, Tally& tally) const;

    ReferenceKind kind_;
    std::map<std::string, IndexedWord, std::less<>> words_;
    std::vector<IndexedName> names_;
    std::vector<IndexedEntry> entries_;
};

}  // namespace rolecall::refdata
