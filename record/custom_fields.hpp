// A team's own fields. A reader cites them as one more list, and code gives each quote its field's type.
#pragma once

#include <optional>
#include <string_view>

#include "record/cited_lists.hpp"

namespace rolecall {

/// Its entries go to the fields that the record has already, with no value.
CitedList custom_list();

/// The one number in a text: 55000 for "£55,000", "55.000 €" or "55k". None for a range, or for digits that may be
/// read in two ways.
std::optional<double> number_in(std::string_view text);

}  // namespace rolecall
