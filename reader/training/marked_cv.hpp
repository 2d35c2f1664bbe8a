// A .cv file of the corpus, whose README gives the format.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "record/outline/outline.hpp"

namespace rolecall::training {

struct MarkedSpan {
    std::string kind;
    std::vector<int> numbers{};
    std::vector<TextRange> ranges{};
    std::string text{};
};

struct TrueRole {
    int number = 0;
    bool is_optional = false;
    std::string dates{};  ///< "2019-02 now", with "~" after an unsettled order of day and month.
};

struct MarkedCv {
    std::string name;
    std::set<std::string> tags{};
    std::vector<TrueRole> roles{};
    std::vector<MarkedSpan> marks{};
    Document document{.route = "docx"};

    /// Of the first mention. Empty where there is none.
    std::string text_of(std::string_view kind, int number = 0) const;
    /// Whether every role that has this mark is optional.
    bool is_optional(const MarkedSpan& mark) const;
};

MarkedCv parse_marked_cv(std::string name, std::string_view text);

}  // namespace rolecall::training
