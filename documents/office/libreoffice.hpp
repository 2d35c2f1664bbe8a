// LibreOffice as a library. To start it costs ten times what a CV's conversion does, so it starts once, before any CV
// is seen, and each file is converted in a fork of that process.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace lok {
class Office;
}

namespace rolecall::office {

class LibreOffice {
public:
    LibreOffice();
    ~LibreOffice();

    /// Starts it in a new folder under $TMPDIR, removes that, calls `work` and ends the process: LibreOffice takes
    /// files only from within its main loop. It has no thread by then, so `work` may fork.
    [[noreturn]] void run(const std::function<void()>& work);

    /// Writes only in the current folder. Throws a ParseError, and ends the process where LibreOffice did not start.
    std::string to_docx(std::string_view bytes) const;

private:
    bool convert(std::string_view from, std::string_view to) const;
    void warm_up();

    std::unique_ptr<lok::Office> kit_;
    std::vector<std::filesystem::path> expected_folders_;  ///< It made these for temporary files, and never does again.
    bool is_ready_ = false;
};

}  // namespace rolecall::office
