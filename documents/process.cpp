#include "documents/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "base/error.hpp"

namespace rolecall {
namespace {

constexpr std::size_t max_output_bytes = 64'000'000;
constexpr int stop_check_milliseconds = 50;

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const auto& text : strings) {
        pointers.push_back(const_cast<char*>(text.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

pid_t start_process(const Launch& launch, const Descriptor& input, const Descriptor& output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    const int group = launch.own_group ? POSIX_SPAWN_SETPGROUP : 0;
    posix_spawnattr_setflags(&attributes, static_cast<short>(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | group));
    pid_t child = 0;
    const int error = posix_spawn(&child, launch.arguments.front().c_str(), &actions, &attributes,
                                  c_strings(launch.arguments).data(), c_strings(launch.environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + launch.arguments.front());
    }
    return child;
}

int end_process(pid_t process) {
    // A program whose output has closed is already exiting, and keeps its status.
    kill(-process, SIGKILL);
    kill(process, SIGKILL);
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

Exit supervise(const Launch& launch,
               const std::function<void(const Descriptor& input, const Descriptor& output)>& start,
               const std::function<int()>& end) {
    // The input goes through memory, so that no copy of a CV is written to a disk.
    constexpr const char* purpose = "cannot hand a file to its parser";
    const Descriptor input(memfd_create("input", MFD_CLOEXEC), purpose);
    if (!write_all(input.get(), launch.input) || lseek(input.get(), 0, SEEK_SET) != 0) {
        throw std::system_error(errno, std::generic_category(), purpose);
    }
    std::array<int, 2> ends{-1, -1};
    const Descriptor output(pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1, "cannot make a pipe");
    start(input, Descriptor(ends[1], "cannot make a pipe"));
    const auto deadline = std::chrono::steady_clock::now() + launch.deadline;
    Exit exit;
    std::array<char, 1 << 16> chunk;
    while (!launch.stop.stop_requested() && !exit.late && exit.output.size() < max_output_bytes) {
        if (pollfd ready{output.get(), POLLIN, 0}; poll(&ready, 1, stop_check_milliseconds) > 0) {
            const auto count = read(output.get(), chunk.data(), chunk.size());
            if (count == 0) {
                break;
            }
            exit.output.append(chunk.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        }
        exit.late = std::chrono::steady_clock::now() > deadline;
    }
    const int status = end();
    if (launch.stop.stop_requested()) {
        throw RunStopped("stopped while a file was being read");
    }
    exit.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    exit.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    return exit;
}

Exit run_process(const Launch& launch) {
    pid_t child = 0;
    return supervise(
        launch, [&](const auto& input, const auto& output) { child = start_process(launch, input, output); },
        [&] { return end_process(child); });
}

}  // namespace rolecall
