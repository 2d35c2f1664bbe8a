// A job description as clauses, each with how much it is meant.
#pragma once

#include <string>
#include <vector>

#include "documents/document.hpp"

namespace rolecall::search {

struct Clause {
    std::string text;
    std::string terms{};  ///< Its `phrase_of`.
    int line = 0;
    bool required = true;
};

/// Without headings, and what is said of the employer, the pay or how to apply.
std::vector<Clause> clauses_of(const Document& job);

/// The words that may tell of the work, in lower case, each once, the most frequent first.
std::vector<std::string> keywords_of(const std::vector<Clause>& clauses);

}  // namespace rolecall::search
