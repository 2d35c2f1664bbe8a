// What rolecall asks of a worker. The request is its one argument, the file its standard input, and the answer
// (a parse result as JSON, or a JPEG) its standard output.
#pragma once

#include <string>
#include <string_view>

namespace rolecall {

/// The PDF worker's exit status for a file that has a page for the OCR worker.
inline constexpr int needs_ocr_status = 75;

struct Request {
    int parent = 0;   ///< The process to die with.
    int seconds = 0;  ///< Of CPU time.
    std::string ocr_language{};
    int page = 0;  ///< Asks for this page's picture instead of the text.
    int pixels = 0;
};

std::string to_argument(const Request& request);
Request request_from_argument(std::string_view argument);

}  // namespace rolecall
