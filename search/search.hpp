// The stored records that fit a query, best first. docs/search.md has the query language.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "refdata/reference.hpp"
#include "search/citation.hpp"
#include "store/store.hpp"

namespace rolecall::search {

/// A query or a list of requirements that cannot be used. The message says how to mend it.
class BadRequest : public Error {
public:
    using Error::Error;
};

struct SearchRequest {
    std::string query;
    bool all = false;  ///< Adds failed, rejected and superseded records to those that are accepted or await review.
    std::size_t offset = 0;
    std::size_t limit = 20;
};

struct Hit {
    StoredRecord stored;
    double score = 0;
    std::vector<Citation> lines{};
};

struct SearchResult {
    std::size_t total = 0;
    std::vector<Hit> hits{};
};

/// Writes nothing. Throws BadRequest.
SearchResult find(Store& store, Reference& reference, const SearchRequest& request);

}  // namespace rolecall::search
