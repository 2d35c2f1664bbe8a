#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "cli/eval_report.hpp"
#include "cli/interrupt.hpp"
#include "cli/output_place.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "record/record_json.hpp"
#include "store/exports/output_file.hpp"

namespace rolecall::cli {
namespace {

Trial run_trial(const Arguments& arguments) {
    const auto folder = arguments.text("FOLDER");
    if (folder.has_value() == arguments.has("--reviewed")) {
        throw Error("name a folder of labelled CVs, or give --reviewed.");
    }
    arguments.refuse_together("FOLDER", {"--trust-accepted"}, "it is for --reviewed");
    if (!folder) {
        const bool is_trusting = arguments.has("--trust-accepted");
        Trial trial = try_on_reviewed(arguments.workspace(), service_request(arguments), is_trusting);
        if (trial.only_accepted > 0) {
            tell(fmt::format("{} {} accepted unchanged, whose label is the reader's own answer.\n",
                             is_trusting ? "This counts" : "Left out", counted(trial.only_accepted, "record")));
        }
        tell("Reviewed records are no random sample. For the error rate of what is accepted, run `rolecall audit`.\n");
        return trial;
    }
    const Interrupt interrupt;
    return try_on_folder(arguments.workspace(), service_request(arguments), *folder, interrupt.token());
}

ExitStatus run_eval(const Arguments& arguments) {
    // Before the run, which may be paid for.
    const auto baseline_file = arguments.text("--baseline");
    const RecordsByName baseline = baseline_file ? by_name(read_records(*baseline_file)) : RecordsByName();
    std::optional<OutputFile> saved;
    if (const auto file = arguments.text("--save")) {
        saved.emplace(outside_workspace(*file, arguments));
    }
    const Trial trial = run_trial(arguments);
    const auto cvs = score_trial(trial, baseline);
    print(arguments.has("--json")
              ? report_json(cvs)
              : report_text(cvs, {.by_tag = arguments.has("--by-tag"), .misses = arguments.has("--misses")}));
    if (const auto lacking = std::ranges::count_if(cvs, [](const ScoredCv& cv) { return !cv.baseline; });
        baseline_file && lacking > 0) {
        tell(fmt::format("The baseline lacks {} of the {}.\n", lacking, counted(cvs.size(), "CV")));
    }
    if (trial.stopped) {
        throw RunStopped(*trial.stopped +
                         "\nThe figures are of the CVs that were read, and none was saved. The same command "
                         "resumes the evaluation.");
    }
    if (saved) {
        for (const auto& record : trial.records) {
            saved->write(json_text(to_json(record)) + '\n');
        }
        saved->commit();
    }
    return baseline_file && has_regression(cvs) ? ExitStatus::failed : ExitStatus::done;
}

const Listed eval_command({
    .name = "eval",
    .summary = "Score a reader, a model or prompts on labelled CVs or reviewed records",
    .options = with_service_options({
        {"FOLDER", "CVs, each NAME.ext with its label NAME.ext.json"},
        {"--reviewed", "Take the workspace's corrected records, and those that an audit found right, as the labels"},
        {"--trust-accepted", "With --reviewed, also those that a person accepted unchanged"},
        {"--save", "Write this run's records, as a baseline for the next", "FILE"},
        {"--baseline", "Compare with these records. Exits 1 if any CV got worse", "FILE"},
        {"--by-tag", "Add a row for each tag of the labels"},
        {"--misses", "List every role that is not exact"},
        {"--json", "Print the figures as JSON"},
    }),
    .examples = {"rolecall eval labelled/ --save before.jsonl",
                 "rolecall eval --reviewed --model claude --prompts my-prompts/ --baseline before.jsonl"},
    .run = run_eval,
});

}  // namespace
}  // namespace rolecall::cli
