// The options that several commands take, so that each has one name and one meaning.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "pipeline/batch/run.hpp"

namespace rolecall::cli {

inline const Option record_ids_option{
    .name = "ID", .help = "A record's id, id prefix, or its file's path", .many = true};

inline const Option json_lines_option{"--json", "Print JSON Lines, even on a terminal"};

/// A list is for a person on a terminal, and JSON Lines anywhere else.
inline bool wants_json_lines(const Arguments& arguments) {
    return arguments.has("--json") || !Terminal(stdout).is_live();
}

inline const Option ocr_language_option{
    "--ocr-language", "Read scans in this Tesseract language, such as ces (default: chosen among nine)", "CODE"};

/// A command's own options, then those for a model and enrichment.
std::vector<Option> with_service_options(std::vector<Option> own);
ServiceRequest service_request(const Arguments& arguments);

/// The same, and those for parsing many files.
std::vector<Option> with_batch_options(std::vector<Option> own);
BatchOptions batch_options(const Arguments& arguments);

}  // namespace rolecall::cli
