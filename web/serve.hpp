// `rolecall serve`: the pages and the API over one workspace.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "pipeline/batch/run.hpp"
#include "web/server.hpp"

namespace rolecall::web {

struct ServeOptions {
    ServerOptions server{};
    std::string token{};
    std::vector<std::string> allowed_hosts{};
    std::uint64_t most_upload_bytes = 0;
    BatchOptions batch{};
};

/// Calls `listening` once requests are taken, and returns after SIGINT or SIGTERM.
void serve(const Workspace& workspace, ServeOptions options, const std::function<void(const Server&)>& listening);

}  // namespace rolecall::web
