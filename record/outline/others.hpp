// Which lines are not the applicant's: a referee's, or those of the mail, letter or agency's sheet that the CV came in.
#pragma once

#include <string_view>
#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall {

/// One for each line. `outline` has everything else, but for `second_cv`.
std::vector<OthersPart> find_others(const WordedLines& lines, const Outline& outline);

/// Also among other people's details, if it has the name: applicants send their own CVs, and a footer may follow the
/// referees.
bool is_applicants_address(const Document& document, const Outline& outline, const Mention& email,
                           std::string_view name);

/// The line at which another person's CV starts, or 0. `outline` has everything else.
int find_second_cv(const WordedLines& lines, const Outline& outline);

}  // namespace rolecall
