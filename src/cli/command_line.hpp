#pragma once

namespace rolecall::cli {

/// Runs the command that the arguments name, and gives its exit status.
int run_command_line(int argc, char** argv);

}  // namespace rolecall::cli
