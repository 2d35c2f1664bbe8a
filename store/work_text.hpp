// The part of a CV that tells of work. A ranking sees no other text, which is what keeps personal details out of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

struct WorkLine {
    int number = 0;            ///< From 1.
    std::string phrase{};      ///< See store/search_terms.hpp.
    bool is_headline = false;  ///< What the person calls themselves, above the first section.
};

/// Without the person's name and contact details, labelled personal details, other people and career breaks. Of the
/// head and of contact sections, only titles and prose are kept.
std::vector<WorkLine> work_lines(const Document& document, const Person& person);

bool names_career_break(std::string_view text);

}  // namespace rolecall
