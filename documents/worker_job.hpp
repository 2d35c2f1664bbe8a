// How a worker is handed a file: one message on a socket, with the descriptors to read it from and to answer on.
// A second message ends the job, and the worker replies with the wait status of the process that ran it.
#pragma once

#include <array>
#include <optional>
#include <string>

namespace rolecall {

struct WorkerJob {
    std::string request;
    std::array<int, 2> input_and_output{-1, -1};
};

/// False where the other side has gone.
bool send_job(int socket, WorkerJob job);

/// Empty where the other side has gone. The descriptors are the caller's to close.
std::optional<WorkerJob> receive_job(int socket);

bool send_number(int socket, int number);
std::optional<int> receive_number(int socket);

}  // namespace rolecall
