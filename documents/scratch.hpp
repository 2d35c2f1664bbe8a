#pragma once

#include <filesystem>
#include <optional>

#include "base/descriptor.hpp"

namespace rolecall {

/// A folder for one parse, removed with this object. It is locked while in use, and the lock dies with the process:
/// that is how sweep_scratch tells what was left behind.
class ScratchFolder {
public:
    explicit ScratchFolder(const std::filesystem::path& scratch);
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    std::optional<Descriptor> lock_;
};

}  // namespace rolecall
