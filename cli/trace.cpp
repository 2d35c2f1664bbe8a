#include "cli/trace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "store/store.hpp"
#include "traces/trace.hpp"

namespace rolecall::cli {
namespace {

namespace fs = std::filesystem;

std::vector<TraceFile> in_workspace(const Workspace& workspace, const std::string& typed) {
    if (auto found = trace_files(workspace.traces(), typed); !found.empty()) {
        return found;
    }
    Store store(workspace);
    if (store.find(typed).empty()) {
        return {};
    }
    auto found = trace_files(workspace.traces(), store.find_one(typed).record.run.trace_id);
    if (found.empty()) {
        throw Error(fmt::format("the trace of {} was erased. `rolecall extract --force` makes a new one.", typed));
    }
    return found;
}

const Listed trace_command({.name = "trace",
                            .summary = "List, show, replay, compare and export the traces of runs",
                            .examples = {"rolecall trace show cvs/okafor.pdf", "rolecall trace replay --all"}});

}  // namespace

fs::path find_trace(const Arguments& arguments, const std::string& typed) {
    // A trace from another machine needs no workspace, so none is made for it.
    const bool has_workspace = Workspace::exists_at(arguments.workspace_path());
    const auto found =
        has_workspace && !typed.empty() ? in_workspace(arguments.workspace(), typed) : std::vector<TraceFile>();
    if (found.size() > 1) {
        throw Error(fmt::format("{} traces start with \"{}\". Give more of the id.", found.size(), typed));
    }
    if (found.empty() && !fs::exists(typed)) {
        throw Error(
            fmt::format("no trace, record or file is called \"{}\". `rolecall trace list` shows the traces.", typed));
    }
    return found.empty() ? fs::path(typed) : found.front().path;
}

std::vector<fs::path> chosen_traces(const Arguments& arguments) {
    if (arguments.has("ID") == arguments.has("--all")) {
        throw Error("name one or more traces, or give --all.");
    }
    std::vector<fs::path> files;
    for (const auto& typed : arguments.list("ID")) {
        files.push_back(find_trace(arguments, typed));
    }
    for (const auto& trace :
         arguments.has("--all") ? trace_files(arguments.workspace().traces()) : std::vector<TraceFile>()) {
        // A run that was killed before its first event was whole has nothing to tell.
        if (!summarise_trace(trace.path).id.empty()) {
            files.push_back(trace.path);
        }
    }
    return files;
}

std::string step_text(const TraceStep& step, const Terminal& terminal, std::size_t most_lines) {
    const std::string turn = step.turn > 0 ? fmt::format("turn {}", step.turn) : "";
    std::string text = terminal.inked(Ink::faint, fmt::format("{:>7} ms {:8}", step.ms, turn));
    text += terminal.inked(step.went_wrong ? Ink::red : Ink::bold, one_line(step.headline));
    text += step.cost == 0 ? "\n" : fmt::format(", {}\n", cost_text(step.cost));
    const auto lines = step.detail.empty() ? std::vector<std::string_view>() : split(step.detail, '\n');
    for (const auto line : std::span(lines).first(std::min(lines.size(), most_lines))) {
        text += fmt::format("{:21}{}\n", "", printable(line));
    }
    if (lines.size() > most_lines) {
        text += terminal.inked(Ink::faint, fmt::format("{:21}and {} more lines", "", lines.size() - most_lines)) + '\n';
    }
    return text;
}

std::string differences_text(const std::vector<FieldDifference>& differences, const Terminal& terminal) {
    std::string text;
    for (const auto& [field, a, b, about] : differences) {
        text +=
            fmt::format("  {}{}\n    {}\n    {}\n", one_line(field),
                        about.empty() ? "" : terminal.inked(Ink::faint, "  " + one_line(about)),
                        terminal.inked(Ink::red, "- " + one_line(a)), terminal.inked(Ink::green, "+ " + one_line(b)));
    }
    return text;
}

}  // namespace rolecall::cli
