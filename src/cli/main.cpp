#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/command_line.hpp"

namespace {

int report(const std::exception& error, int status) {
    std::fputs(fmt::format("rolecall: {}\n", rolecall::printable(error.what())).c_str(), stderr);
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const int status = rolecall::cli::run_command_line(argc, argv);
        if (std::fflush(stdout) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        }
        return status;
    } catch (const rolecall::RunStopped& stopped) {
        return report(stopped, 3);
    } catch (const std::exception& error) {
        return report(error, 2);
    }
}
