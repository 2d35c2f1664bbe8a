// What the trace commands share.
#pragma once

#include <string>

#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "traces/difference.hpp"

namespace rolecall::cli {

inline const Option trace_id_option{
    .name = "ID", .help = "A trace's id or its start, a record's id or path, or a trace file", .many = true};

inline const Option all_traces_option{"--all", "Every trace of the workspace"};

/// The file of the trace that the user means. For a record, that is the run which gave it.
std::filesystem::path find_trace(const Arguments& arguments, const std::string& typed);

/// The files of the traces named by ID, or of the whole workspace under --all.
std::vector<std::filesystem::path> chosen_traces(const Arguments& arguments);

/// A headline and its indented detail, of which at most `most_lines` are shown.
std::string step_text(const TraceStep& step, const Terminal& terminal, std::size_t most_lines);

std::string differences_text(const std::vector<FieldDifference>& differences, const Terminal& terminal);

}  // namespace rolecall::cli
