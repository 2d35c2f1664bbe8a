// Replacing a file so that a reader, even after a power cut, finds the old content or the new and never a part.
// A failure is an Error that names the file and the system's reason.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"

namespace rolecall {

/// A hidden file beside its target, readable by its owner alone. It is removed unless it is committed.
class DraftFile {
public:
    explicit DraftFile(std::filesystem::path target);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    const std::string& path() const { return path_; }
    int descriptor() const { return file_.get(); }

    /// Puts it in the target's place.
    void commit();

private:
    std::filesystem::path target_;
    std::string path_;
    Descriptor file_;
    bool is_committed_ = false;
};

void replace_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace rolecall
