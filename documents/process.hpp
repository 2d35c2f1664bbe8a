// Running a program to its end or to a deadline, with nothing inherited: no environment, descriptor or signal mask.
#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"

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

/// `run_process` in its parts, for a process that something else starts and ends. `end` gives the wait status.
Exit supervise(const Launch& launch,
               const std::function<void(const Descriptor& input, const Descriptor& output)>& start,
               const std::function<int()>& end);
pid_t start_process(const Launch& launch, const Descriptor& input, const Descriptor& output);
/// Kills it, with its group if it leads one.
int end_process(pid_t process);

}  // namespace rolecall
