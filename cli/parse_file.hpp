// For the commands that look at one file and store nothing.
#pragma once

#include <filesystem>

#include "cli/shared_options.hpp"
#include "documents/parse.hpp"

namespace rolecall::cli {

inline const Option cv_file_option{
    .name = "FILE", .help = "A PDF, Word, OpenDocument, RTF, HTML or text file, or a picture", .required = true};

/// In the language that `ocr_language_option` gives.
ParseResult parse_file(const std::filesystem::path& path, const Arguments& arguments);

}  // namespace rolecall::cli
