// What rolecall asks of a worker. The request comes as a job, the file is its standard input, and the answer
// (a parse result as JSON, a JPEG, a DOCX, or a container's parts) its standard output.
#pragma once

#include <string>
#include <string_view>

namespace rolecall {

/// Another worker's exit status for a file that has something for the OCR worker.
inline constexpr int needs_ocr_status = 75;
/// The markup worker's, for a file that the office worker must convert first.
inline constexpr int needs_conversion_status = 76;

struct Request {
    int seconds = 0;  ///< Of CPU time.
    std::string ocr_language{};
    int page = 0;  ///< Asks for this page's picture instead of the text.
    int pixels = 0;
    std::string scratch{};  ///< The one folder that it may write to, if any.
    bool for_review = false;
};

std::string to_message(const Request& request);
Request request_from_message(std::string_view message);

}  // namespace rolecall
