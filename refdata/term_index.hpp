// Ranks titles or skills by their similarity to a query.
//
// Such lists are small enough to hold in memory, and a good order needs more than a database index gives: an entry's
// best name, its main name and all its names together each have a say. Shared and similar words make a shortlist, and
// the weights of term_ranking.hpp order it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "refdata/match.hpp"
#include "refdata/term_list.hpp"
#include "refdata/term_ranking.hpp"

namespace rolecall::refdata {

class TermIndex {
public:
    TermIndex(Catalogue& catalogue, ReferenceKind kind);

    /// Best first.
    std::vector<Found> nearest(std::string_view query, std::size_t limit) const;

    /// Best first. It may be longer than the limit.
    std::vector<RankedTerm> shortlist(std::string_view query, std::size_t limit = 0) const;

private:
    /// A word in a term's names.
    struct Posting {
        std::uint32_t term = 0;
        float share = 0;     ///< From 0 to 1, by how many of the names have it.
        float strength = 0;  ///< The most that it makes of one name, from 0 to 1.
    };
    class Search;

    void post_words();
    void measure_strengths();
    TermFeatures describe(const ListedTerm& term) const;

    ReferenceKind kind_;
    TermList list_;
    std::vector<std::vector<Posting>> postings_;
    std::vector<TermFeatures> priors_;
};

}  // namespace rolecall::refdata
