#pragma once

#include <string>

#include "cli/terminal.hpp"
#include "record/record.hpp"

namespace rolecall::cli {

/// The columns' names, and then a record's rows: a heading, a row for each role, and what needs attention.
std::string table_heading(const Terminal& terminal);
std::string table_rows(const Record& record, const Terminal& terminal);

}  // namespace rolecall::cli
