#include "refdata/text_stream.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/file_error.hpp"
#include "base/text.hpp"
#include "documents/format.hpp"

namespace rolecall {
namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 16;
constexpr std::size_t largest_decoded = std::size_t{64} << 20;

}  // namespace

TextStream::TextStream(const std::filesystem::path& file) : name_(file.string()), file_(file, std::ios::binary) {
    do {
        read(piece_bytes);
    } while (file_.good() && buffer_.size() <= largest_decoded);
    const Format format = format_of(buffer_);
    if (format == Format::zip && file_.eof()) {
        workbook_ = std::exchange(buffer_, {});
        return;
    }
    if (format != Format::text) {
        throw Error(fmt::format(
            "{} is an archive, a document, or a workbook that is old, locked or above 64 MB. Save the sheet as CSV or "
            ".xlsx, or unpack the archive.",
            name_));
    }
    if (file_.eof()) {
        buffer_ = decode_text(buffer_);
    }
}

TextStream::TextStream(std::string name, std::string_view text) : name_(std::move(name)), buffer_(text) {
    file_.setstate(std::ios::eofbit);
}

std::string_view TextStream::peek() {
    if (buffer_.size() - at_ < piece_bytes && file_.good()) {
        buffer_.erase(0, std::exchange(at_, 0));
        buffer_.shrink_to_fit();
        read(16 * piece_bytes);
    }
    return std::string_view(buffer_).substr(at_, 4 * piece_bytes);
}

void TextStream::read(std::size_t bytes) {
    const std::size_t before = buffer_.size();
    buffer_.resize(before + bytes);
    file_.read(&buffer_[before], static_cast<std::streamsize>(bytes));
    if (file_.fail() && !file_.eof()) {
        throw file_error("read", name_);
    }
    buffer_.resize(before + static_cast<std::size_t>(file_.gcount()));
}

}  // namespace rolecall
