#include "store/workspace.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace rolecall {

namespace fs = std::filesystem;

Workspace::Workspace(fs::path root) : root_(std::move(root)) {
    try {
        root_ = fs::absolute(root_);
        if (fs::create_directories(root_) || fs::is_empty(root_)) {
            fs::permissions(root_, fs::perms::owner_all);
        }
        fs::create_directories(scratch());
    } catch (const fs::filesystem_error& error) {
        throw Error(fmt::format("cannot use {} as the workspace: {}. Choose another folder with --workspace.",
                                root_.string(), error.code().message()));
    }
}

bool Workspace::exists_at(const fs::path& root) {
    return fs::exists(root / "records.db") || fs::exists(root / "reference.db") || fs::exists(root / "config.toml");
}

}  // namespace rolecall
