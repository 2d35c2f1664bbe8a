// Bytes to lines, through a confined worker process. These calls block, and may run on several threads at once.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>

#include "documents/document.hpp"

namespace rolecall {

inline constexpr std::uintmax_t max_file_bytes = 50'000'000;

/// Raised whenever the same bytes may give other lines, so that stored text is known to be stale.
inline constexpr int parser_version = 1;

struct ParseOptions {
    std::filesystem::path scratch;  ///< A folder inside the workspace, for temporary copies.
    std::string ocr_language{};     ///< A Tesseract code; empty to choose among the default four.
    std::stop_token stop{};         ///< Kills the worker, and the call throws RunStopped.
};

using ParseResult = std::variant<Document, ParseFailure>;

ParseResult parse_document(std::string_view bytes, const ParseOptions& options);

/// A page (from 1) as a JPEG whose longer side is at most `pixels`, upright and cropped as its lines' boxes are.
/// Empty for formats without pages.
std::optional<std::string> render_page(std::string_view bytes, int page, int pixels, const ParseOptions& options);

/// Removes what processes that have died left in the scratch folder.
void sweep_scratch(const std::filesystem::path& scratch);

}  // namespace rolecall
