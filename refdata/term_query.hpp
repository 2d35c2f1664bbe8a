// A title or skill as the ranking sees it: stems, each with its say.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "refdata/words.hpp"

namespace rolecall::refdata {

/// Equal for a word's singular and plural, and its masculine and feminine. Empty for a word such as "of".
std::string stem_of(const std::string& word);

/// Sorted, each once.
Words stems_of(WordSpan words);

struct QueryWord {
    std::string text;
    std::string stem;
    double emphasis = 1;
    bool is_role = false;
};

using TermQuery = std::vector<QueryWord>;

TermQuery title_query(std::string_view text);
TermQuery skill_query(std::string_view text);

/// False for "Summer Internship" and "Committee Member".
bool names_work(std::string_view title);

}  // namespace rolecall::refdata
