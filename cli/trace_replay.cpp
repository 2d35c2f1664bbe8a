#include <fmt/core.h>

#include "base/error.hpp"
#include "cli/shared_options.hpp"
#include "cli/trace.hpp"
#include "pipeline/evaluation/afresh.hpp"
#include "pipeline/replay.hpp"
#include "record/record_json.hpp"
#include "store/store.hpp"
#include "traces/trace.hpp"

namespace rolecall::cli {
namespace {

using Files = std::vector<std::filesystem::path>;

std::string name_of_trace(const TraceLog& log) {
    return one_line(fmt::format("{} ({})", short_id(log.id()), string_at(log.start(), "/path")));
}

std::string divergence_text(const Replay& result, const Terminal& out) {
    constexpr std::size_t most_lines = 12;
    std::string text;
    if (const auto& pair = result.first_divergence) {
        const auto told = [&](const std::optional<TraceStep>& step) {
            return step ? step_text(*step, out, most_lines) : "  no such step\n";
        };
        text = fmt::format("It first diverges here. Recorded:\n{}Today:\n{}", told(pair->a), told(pair->b));
    }
    return text + "Recorded (-) and today (+):\n" + differences_text(result.differences, out);
}

ExitStatus replay_recorded(const Arguments& arguments) {
    const Files files = chosen_traces(arguments);
    const bool is_all = arguments.has("--all");
    const Terminal out(stdout);
    std::size_t reproduced = 0;
    std::size_t unfinished = 0;
    for (const auto& file : files) {
        const TraceLog log = read_trace(file);
        const Replay result = replay(log);
        if (result.reproduces()) {
            ++reproduced;
            print(is_all ? "" : name_of_trace(log) + " reproduces its record.\n");
        } else if (result.is_comparable) {
            print(name_of_trace(log) + " does not reproduce its record.\n" + divergence_text(result, out));
        } else {
            ++unfinished;
            print(is_all ? ""
                         : name_of_trace(log) +
                               " is cut off before its record. `rolecall trace show` shows what it has.\n");
        }
    }
    if (is_all) {
        print(fmt::format("{}: {} reproduced, {} diverged, {} unfinished.\n", counted(files.size(), "trace"),
                          reproduced, files.size() - reproduced - unfinished, unfinished));
    }
    // An interrupted run leaves unfinished traces in a sound workspace.
    return reproduced + (is_all ? unfinished : 0) == files.size() ? ExitStatus::done : ExitStatus::failed;
}

/// One for each CV, however often it has been read: each is paid for.
Files traces_of_records(const Workspace& workspace) {
    Files files;
    Store(workspace).for_each([&](const StoredRecord& stored) {
        for (const auto& trace : trace_files(workspace.traces(), stored.record.run.trace_id)) {
            files.push_back(trace.path);
        }
    });
    return files;
}

ExitStatus replay_afresh(const Arguments& arguments) {
    // Or every CV would be paid for, when one was named.
    arguments.refuse_together("--all", {"ID"}, "name some traces, or take them all");
    std::vector<Cv> cvs;
    std::vector<std::pair<std::string, json::value>> recorded;
    for (const auto& file :
         arguments.has("--all") ? traces_of_records(arguments.workspace()) : chosen_traces(arguments)) {
        const TraceLog log = read_trace(file);
        cvs.push_back(recorded_cv(log));
        recorded.emplace_back(name_of_trace(log), log.record());
    }
    const Workspace workspace = arguments.workspace();
    const auto [records, stopped] = read_afresh(workspace, service_request(arguments), cvs);
    const Terminal out(stdout);
    auto status = ExitStatus::done;
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (!records[i]) {
            continue;
        }
        const Run& run = records[i]->run;
        const auto differences = record_differences(recorded[i].second, to_json(*records[i]));
        const bool is_kept = !trace_files(workspace.traces(), run.trace_id).empty();
        print(fmt::format("{} read again by {}, {}{}: {}\n{}", recorded[i].first, run.reader, cost_text(run.cost),
                          is_kept ? ", as trace " + short_id(run.trace_id) : "",
                          differences.empty() ? "the same record." : "recorded (-) and new (+):",
                          differences_text(differences, out)));
        status = differences.empty() ? status : ExitStatus::failed;
    }
    if (stopped) {
        throw RunStopped(*stopped);
    }
    return status;
}

ExitStatus run_trace_replay(const Arguments& arguments) {
    const bool is_afresh = arguments.has("--afresh") || arguments.has("--model") || arguments.has("--prompts");
    return is_afresh ? replay_afresh(arguments) : replay_recorded(arguments);
}

const Listed trace_replay_command({
    .name = "trace replay",
    .summary = "Check offline that today's code gives a trace's record. Exits 1 if not",
    .options = with_service_options({
        trace_id_option,
        all_traces_option,
        {"--afresh", "Read the recorded text again, as --model and --prompts do. No record is stored"},
    }),
    .examples = {"rolecall trace replay cvs/okafor.pdf", "rolecall trace replay --all",
                 "rolecall trace replay 3f9c --model claude --prompts my-prompts/"},
    .run = run_trace_replay,
});

}  // namespace
}  // namespace rolecall::cli
