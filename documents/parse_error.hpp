#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

#include "documents/document.hpp"
#include "documents/limits.hpp"

namespace rolecall {

/// How a parser gives up on a file. Its worker answers with the failure.
class ParseError : public std::runtime_error {
public:
    ParseError(ParseFault cause, const std::string& message) : std::runtime_error(message), fault(cause) {}

    ParseFault fault;
};

/// How a parser without OCR passes a file on to the worker that has it.
struct NeedsOcr {};

/// How a parser asks to be given a file as DOCX.
struct NeedsConversion {};

/// `kind` is "PDF" or "Word file".
inline ParseError damaged(std::string_view kind) {
    return {ParseFault::damaged_file, fmt::format("The {} is damaged or cut short. Ask for it again.", kind)};
}

inline ParseError locked(std::string_view kind) {
    return {ParseFault::password_needed, fmt::format("The {} needs a password. Ask for a copy without one.", kind)};
}

/// `excess` is "more than 50 pages".
inline ParseError too_large(std::string_view excess) {
    return {ParseFault::too_large,
            fmt::format("The file has {}, which is past the limit. Ask for the CV alone.", excess)};
}

inline ParseError unsupported(std::string_view what) {
    return {
        ParseFault::unsupported_format,
        fmt::format("The file is {}. Ask for a PDF, Word, OpenDocument, RTF, HTML or text file, or a picture.", what)};
}

/// Each throws a ParseError for a figure past its limit.
void check_pages(std::size_t pages);
void check_pixels(std::int64_t width, std::int64_t height);
void check_unpacked(std::size_t bytes);
void check_text(std::size_t bytes);
void check_nesting(int depth, int most = max_nesting);

}  // namespace rolecall
