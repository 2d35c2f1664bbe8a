// The worker's side of documents/warm_worker.hpp.
#pragma once

#include <functional>
#include <string>

namespace rolecall::worker {

/// Runs `answer` in a new process and group for each job on standard input, until that closes.
/// There, the job's descriptors are standard input and output, and the result is the exit status.
/// `warm_up` runs in this process, before the second job.
void fork_for_each_job(const std::function<int(const std::string& request, int parent)>& answer,
                       const std::function<void()>& warm_up);

}  // namespace rolecall::worker
