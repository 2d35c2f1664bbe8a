// What a degree's own words say of it, by the lists [match.degree_level] and [match.degree_filler].
#pragma once

#include <optional>
#include <string_view>

#include "record/record.hpp"

namespace rolecall {

struct DegreeFacts {
    std::optional<int> level{};  ///< ISCED 2011. Unset for a word such as "Diploma", whose level differs by country.
    Text field{};                ///< A part of the degree's text.

    bool operator==(const DegreeFacts&) const = default;
};

DegreeFacts degree_facts(std::string_view degree);

/// Gives each entry of the education its level and field.
void derive_degree_facts(Record& record);

}  // namespace rolecall
