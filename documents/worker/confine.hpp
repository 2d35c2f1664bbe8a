#pragma once

#include "documents/request.hpp"

namespace rolecall::worker {

/// Binds this process and all that it starts, for good: it dies with its parent, has its CPU time and memory capped,
/// cannot open a socket and, where the kernel has Landlock, reads only the system's files and writes only in the
/// request's scratch folder, which becomes its current one.
void confine(const Request& request, int parent);

}  // namespace rolecall::worker
