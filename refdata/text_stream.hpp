// A text file of any size as UTF-8, a piece at a time.
#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace rolecall {

/// Up to 64 MB, the encoding is detected. A larger file is no spreadsheet's, and is taken as UTF-8.
class TextStream {
public:
    /// Throws Error for a file that cannot be read, or is neither text nor a zip archive.
    explicit TextStream(const std::filesystem::path& file);
    TextStream(std::string name, std::string_view text);

    const std::string& name() const { return name_; }
    /// The bytes of a file that may be an .xlsx workbook, in which case there is no text.
    const std::string& workbook() const { return workbook_; }

    /// What comes next: all that is left, or at least 64 kB of it. Empty at the end.
    std::string_view peek();
    void skip(std::size_t bytes) { at_ += bytes; }

private:
    void read(std::size_t bytes);

    std::string name_;
    std::ifstream file_;
    std::string buffer_;
    std::string workbook_;
    std::size_t at_ = 0;
};

}  // namespace rolecall
