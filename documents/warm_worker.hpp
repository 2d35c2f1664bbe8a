// Workers that outlast a file. Loading a parser's libraries costs as much as parsing a PDF, so a worker stays,
// and forks a confined process for each file. It never sees a file's bytes, so no file can affect the next.
#pragma once

#include "documents/process.hpp"

namespace rolecall {

/// A job's exit status where its worker could not start what it needs. The next file gets a new worker.
inline constexpr int unfit_worker_status = 78;

/// Like `run_process`, on an idle worker of that program or a new one. Workers end when this process does.
Exit run_on_warm_worker(const Launch& launch, const std::string& request);

}  // namespace rolecall
