#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace rolecall::cli {

/// Runs the command that the words after the program's name ask for.
ExitStatus run_command_line(std::vector<std::string> words);

}  // namespace rolecall::cli
