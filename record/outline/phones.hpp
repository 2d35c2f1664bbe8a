#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall {

/// In order: every number that is long enough for a phone's, and is no date, amount or part of a link.
std::vector<Mention> find_numbers(const WordedLines& lines, const std::vector<DateRange>& dates);

std::string digits_of(std::string_view text);

}  // namespace rolecall
