#pragma once

#include <filesystem>

#include "cli/command.hpp"

namespace rolecall::cli {

/// The path, unless it leads into the workspace, where a file could replace the database or outlive an erasure.
std::filesystem::path outside_workspace(const std::filesystem::path& path, const Arguments& arguments);

}  // namespace rolecall::cli
