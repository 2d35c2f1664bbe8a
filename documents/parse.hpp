// Bytes to lines, through a confined worker process. These calls block, and may run on several threads at once.
#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>

#include "documents/container.hpp"
#include "documents/document.hpp"
#include "documents/limits.hpp"

namespace rolecall {

struct ParseOptions {
    std::filesystem::path scratch;     ///< A folder inside the workspace, for temporary copies.
    std::string ocr_language{};        ///< A Tesseract code; empty to choose among the default four.
    std::stop_token stop{};            ///< Kills the worker, and the call throws RunStopped.
    std::optional<int> cpu_seconds{};  ///< For one worker; unset for 30, or 300 with OCR.
    bool for_review = false;           ///< Also gives each word's place, and the text that was left out.
};

using ParseResult = std::variant<Document, ParseFailure>;

/// Throws an Error unless the option is empty or names installed languages ("pol", "pol+eng").
void check_ocr_language(std::string_view language);

/// A message of one part is read as that part.
ParseResult parse_document(std::string_view bytes, const ParseOptions& options);

/// The files in a message or an archive. Any other file comes back as one part without a name.
Unpacked unpack_container(std::string_view bytes);

/// What parse_document says of a file past max_file_bytes, for a caller that would rather not read it.
ParseFailure file_too_large();

/// A page (from 1) as a JPEG whose longer side is at most `pixels`, upright and cropped as its lines' boxes are.
/// Empty for formats without pages.
std::optional<std::string> render_page(std::string_view bytes, int page, int pixels, const ParseOptions& options);

/// Removes what processes that have died left in the scratch folder.
void sweep_scratch(const std::filesystem::path& scratch);

}  // namespace rolecall
