#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall {

/// In order, and each whole: joined where it wraps, and without a label or an icon that is glued to it.
std::vector<Mention> find_emails(const WordedLines& lines);

/// "ada [at] example [dot] com" as "ada@example.com".
std::string plain_address(std::string_view written);

bool is_email_address(std::string_view text);

}  // namespace rolecall
