// The query language of docs/search.md. What is half typed, such as an open bracket, is read as far as it goes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"

namespace rolecall::search {

BOOST_DEFINE_ENUM_CLASS(Field, any, person, employer, title, skill, certificate, language, education, degree, place,
                        text, current, past, current_employer, past_employer, current_title, past_title)

inline constexpr std::size_t longest_query_bytes = 1000;
inline constexpr std::size_t most_query_words = 32;

/// A word or a phrase, in a field.
struct Criterion {
    Field field = Field::any;
    std::string text{};
    int least_years = 0;  ///< Of a skill.
    bool is_prefix = false;
    bool is_bare = false;  ///< Without quotes or a field of its own.
};

struct Query {
    enum class Kind { criterion, all_of, any_of, none_of };

    Kind kind = Kind::all_of;
    Criterion criterion{};
    std::vector<Query> parts{};  ///< An `all_of` without any is a query without words.
};

/// `field` is that of the words which name none. Throws BadRequest for a query past the limits, with an
/// unknown field, or with a bound that is not "at least".
Query parse_query(std::string_view typed, Field field = Field::any);

}  // namespace rolecall::search
