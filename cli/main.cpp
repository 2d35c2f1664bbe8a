#include <fmt/core.h>

#include <csignal>

#include "base/error.hpp"
#include "cli/command.hpp"
#include "cli/command_line.hpp"
#include "cli/terminal.hpp"

namespace rolecall::cli {
namespace {

const Listed program_command({
    .name = "",
    .summary = "Turns CVs into checked, normalised, role-level work history",
    .examples = {"rolecall extract cvs/", "rolecall serve", "rolecall export --output roles.xlsx",
                 "rolecall extract --help"},
});

ExitStatus report(const std::exception& error, ExitStatus status) {
    tell(fmt::format("rolecall: {}\n", error.what()));
    return status;
}

ExitStatus run_and_report(std::vector<std::string> words) {
    try {
        return run_command_line(std::move(words));
    } catch (const RunStopped& stopped) {
        return report(stopped, ExitStatus::stopped);
    } catch (const std::exception& error) {
        return report(error, ExitStatus::bad_usage);
    }
}

}  // namespace
}  // namespace rolecall::cli

int main(int argc, char** argv) {
    // A service manager may have set it aside, and a closed pipe would then be reported as an error.
    std::signal(SIGPIPE, SIG_DFL);
    return static_cast<int>(rolecall::cli::run_and_report({argv + 1, argv + argc}));
}
