#include "cli/output_place.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace rolecall::cli {

std::filesystem::path outside_workspace(const std::filesystem::path& path, const Arguments& arguments) {
    namespace fs = std::filesystem;
    std::error_code reported_when_written;
    for (auto folder = fs::weakly_canonical(fs::absolute(path), reported_when_written); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (fs::equivalent(folder, arguments.workspace_path(), reported_when_written)) {
            throw Error(fmt::format("{} is inside the workspace. Write it somewhere else.", path.string()));
        }
    }
    return path;
}

}  // namespace rolecall::cli
