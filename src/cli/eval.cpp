#include <algorithm>

#include "base/error.hpp"
#include "cli/eval_report.hpp"
#include "cli/interrupt.hpp"
#include "cli/output_place.hpp"
#include "cli/service_options.hpp"
#include "cli/terminal.hpp"
#include "pipeline/evaluation/trial.hpp"
#include "record/record_json.hpp"
#include "store/exports/output_file.hpp"

namespace rolecall::cli {
namespace {

Trial run_trial(const Arguments& arguments) {
    const auto folder = arguments.text("FOLDER");
    if (folder.has_value() == arguments.has("--reviewed")) {
        throw Error("name a folder of labelled CVs, or give --reviewed.");
    }
    if (!folder) {
        return try_on_reviewed(arguments.workspace(), service_request(arguments));
    }
    const Interrupt interrupt;
    return try_on_folder(arguments.workspace(), service_request(arguments), *folder, interrupt.token());
}

const Record* record_for(const Label& label, const RecordsByName& records) {
    const auto found = records.find(label.name);
    return found == records.end() ? nullptr : &found->second;
}

int evaluate(const Arguments& arguments) {
    // Before the run, which may be paid for.
    const auto baseline_file = arguments.text("--baseline");
    const RecordsByName baseline = baseline_file ? by_name(read_records(*baseline_file)) : RecordsByName();
    std::optional<OutputFile> saved;
    if (const auto file = arguments.text("--save")) {
        saved.emplace(outside_workspace(*file, arguments));
    }
    const Trial trial = run_trial(arguments);
    const RecordsByName records = by_name(trial.records);

    std::vector<Scored> scored;
    for (const auto& label : trial.labels) {
        const Record* record = record_for(label, records);
        if (record == nullptr && trial.stopped) {
            continue;
        }
        scored.push_back(
            {record != nullptr ? record->source.path : label.name, label.tags, score(label, record),
             baseline_file ? std::optional(score(label, record_for(label, baseline)).tally) : std::nullopt});
    }
    Terminal(stdout).write(arguments.has("--json")
                               ? report_json(scored)
                               : report_text(scored, arguments.has("--by-tag"), arguments.has("--misses")));
    if (saved) {
        for (const auto& record : trial.records) {
            saved->write(json_text(to_json(record)) + '\n');
        }
        saved->commit();
    }
    if (trial.stopped) {
        throw RunStopped(
            *trial.stopped +
            "\nThe figures are of the CVs that were read. An evaluation does not resume: it starts again.");
    }
    const auto has_regressed = [](const Scored& cv) {
        return cv.baseline && is_regression(*cv.baseline, cv.score.tally);
    };
    return std::ranges::any_of(scored, has_regressed) ? 1 : 0;
}

const Listed eval_command({
    .name = "eval",
    .summary = "Score a reader, a model or prompts on labelled CVs, or on the records that people reviewed",
    .options = with_service_options({
        {"FOLDER", "CVs, each NAME.ext with its label NAME.ext.json"},
        {"--reviewed", "Take the workspace's corrected and accepted records as the labels"},
        {"--save", "Write this run's records, as a baseline for the next", "FILE"},
        {"--baseline", "Compare with these records. Exits 1 if any CV got worse", "FILE"},
        {"--by-tag", "Add a row for each tag of the labels"},
        {"--misses", "List every role that is not exact"},
        {"--json", "Print the figures as JSON"},
    }),
    .examples = {"rolecall eval labelled/ --save before.jsonl",
                 "rolecall eval --reviewed --model claude --prompts my-prompts/ --baseline before.jsonl"},
    .run = evaluate,
});

}  // namespace
}  // namespace rolecall::cli
