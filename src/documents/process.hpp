// Running a program to its end or to a deadline, with nothing inherited: no environment, descriptor or signal mask.
#pragma once

#include <chrono>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace rolecall {

struct Launch {
    std::vector<std::string> arguments;  ///< The first is the program's path.
    std::vector<std::string> environment{};
    std::string_view input{};
    std::chrono::milliseconds deadline{};
    std::stop_token stop{};
    bool own_group = true;  ///< Whatever it starts is then killed with it.
};

struct Exit {
    std::string output;
    int status = -1;  ///< -1 where a signal ended it.
    int signal = 0;
    bool late = false;
};

/// Throws RunStopped when asked to stop, and std::system_error where the program cannot be started.
Exit run_process(const Launch& launch);

}  // namespace rolecall
