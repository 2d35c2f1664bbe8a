// Where an export goes. A reader of the file sees the old content or the new, and never a part.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "base/draft_file.hpp"

namespace rolecall {

/// One at a time in a process, as it tidies up after Ctrl-C too. Each call throws an Error that names the file.
class OutputFile {
public:
    /// A new file is readable by its owner alone; one that is replaced keeps its permissions, and a link its target.
    /// A pipe or a device is written to directly.
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    /// Without `commit`, leaves the file as it was.
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::filesystem::path path_;
    std::optional<DraftFile> draft_;
    std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace rolecall
