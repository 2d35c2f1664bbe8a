// The folder that holds all of rolecall's state.
#pragma once

#include <filesystem>

namespace rolecall {

class Workspace {
public:
    /// Makes the folder, readable by its owner alone, if there is none.
    explicit Workspace(std::filesystem::path root);

    /// False for a folder that is missing, or is some other folder.
    static bool exists_at(const std::filesystem::path& root);

    const std::filesystem::path& root() const { return root_; }
    std::filesystem::path config_file() const { return root_ / "config.toml"; }
    std::filesystem::path records_file() const { return root_ / "records.db"; }
    std::filesystem::path reference_file() const { return root_ / "reference.db"; }
    std::filesystem::path traces() const { return root_ / "traces"; }
    std::filesystem::path scratch() const { return root_ / "scratch"; }
    /// Whatever else is kept of one CV (paid replies, an upload, a conversation in a batch). Erasure removes it whole.
    /// Made by whoever first writes to it.
    std::filesystem::path artefacts(std::string_view record_id) const {
        return root_ / "cvs" / record_id.substr(0, 2) / record_id;
    }

private:
    std::filesystem::path root_;
};

}  // namespace rolecall
