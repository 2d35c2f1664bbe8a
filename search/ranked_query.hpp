// A query, run against the index.
#pragma once

#include <vector>

#include "refdata/reference.hpp"
#include "search/citation.hpp"
#include "search/postings.hpp"
#include "search/query.hpp"

namespace rolecall::search {

class RankedQuery {
public:
    /// Throws BadRequest.
    RankedQuery(Store& store, Reference& reference, const Query& query);

    /// Of every standing. Best first, and the newest first among equals.
    Keys keys() const;
    double score(std::int64_t key) const;

    /// A line for each thing that was asked for and found.
    std::vector<Citation> lines_in(const Record& record) const;

private:
    /// A criterion, with the names and ids that the reference data adds.
    struct Sought {
        Criterion criterion;
        Phrases phrases{};
        std::vector<std::string> ids{};
    };

    /// By key. Negative for a record that does not fit.
    using Scores = std::vector<float>;

    Sought resolve(const Criterion& criterion) const;
    Scores scores_of(const Sought& sought) const;
    /// Those that have the "net" of ".NET" alone. Returns how many.
    std::size_t drop_misspelled(const Sought& sought, Scores& scores) const;
    Scores evaluate(const Query& query, bool is_wanted);

    Store* store_;
    Reference* reference_;
    std::size_t key_limit_;
    std::vector<Sought> wanted_;
    Scores scores_;
};

}  // namespace rolecall::search
