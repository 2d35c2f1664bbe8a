#include "pipeline/evaluation/trial.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "pipeline/batch/input_files.hpp"
#include "pipeline/batch/run.hpp"
#include "pipeline/evaluation/afresh.hpp"
#include "pipeline/evaluation/paid_readings.hpp"
#include "record/record_json.hpp"
#include "store/audit.hpp"
#include "store/store.hpp"

namespace rolecall {

Trial try_on_folder(const Workspace& workspace, const ServiceRequest& request, const std::filesystem::path& folder,
                    const std::stop_token& stop) {
    Trial trial{read_labels(folder)};
    std::vector<std::string> paths;
    paths.reserve(trial.labels.size());
    for (const auto& label : trial.labels) {
        paths.push_back(folder / label.name);
    }
    PaidReadings paid(workspace, request);
    InputFiles files(workspace);
    std::vector<Input> unread;
    for (const auto& input : find_inputs(paths, workspace.root()).files) {
        if (auto record = paid.find(files.identify(input).id)) {
            record->source.path = input.place.path;
            trial.records.push_back(std::move(*record));
        } else {
            unread.push_back(input);
        }
    }
    const auto keep = [&](const BatchResult& result) { paid.keep(trial.records.emplace_back(result.record)); };
    trial.stopped = run_batch(workspace, unread, {.services = request, .keeps_records = false}, {keep}, stop).stopped;
    std::ranges::sort(trial.records, {}, [](const Record& record) { return record.source.path; });
    if (!trial.stopped) {
        for (const auto& record : trial.records) {
            paid.drop(record.id);
        }
    }
    return trial;
}

Trial try_on_reviewed(const Workspace& workspace, const ServiceRequest& request, bool trusts_accepted) {
    Trial trial;
    std::vector<Cv> cvs;
    Store store(workspace);
    const auto audited = found_right(store);
    store.for_each([&](const StoredRecord& stored) {
        const Record& record = stored.record;
        const bool was_read = stored.corrected || audited.contains(record.id);
        const bool is_only_accepted = !was_read && stored.decision == Decision::accept;
        trial.only_accepted += is_only_accepted ? 1 : 0;
        // One that still awaits review may be only half corrected.
        const bool is_truth = is_only_accepted ? trusts_accepted : was_read && record.status == Status::accepted;
        if (auto text = is_truth ? store.text(record.id) : std::nullopt) {
            cvs.push_back({record.id, record.source.path, record.experience.as_of, std::move(text->parsed)});
            trial.labels.push_back(label_from_review(record));
        }
    });
    if (cvs.empty()) {
        throw Error(
            "no record of this workspace has been corrected and accepted, or found right in an audit. Review some with "
            "`rolecall serve`, or run `rolecall audit`. One that was accepted unchanged would be scored against "
            "itself, so it counts only with --trust-accepted.");
    }
    auto [records, stopped] = read_afresh(workspace, request, cvs);
    for (auto& record : records) {
        if (record) {
            trial.records.push_back(std::move(*record));
        }
    }
    trial.stopped = stopped;
    return trial;
}

RecordsByName by_name(const std::vector<Record>& records) {
    RecordsByName named;
    for (const auto& record : records) {
        named[record.id] = record;
        named[std::filesystem::path(record.source.path).filename()] = record;
    }
    return named;
}

std::vector<Record> read_records(const std::filesystem::path& file) {
    const std::string text = decode_text(read_file(file));
    std::vector<Record> records;
    for (int number = 1; const auto line : split(text, '\n')) {
        try {
            if (!trim(line).empty()) {
                records.push_back(record_from_json(parse_json(line).value()));
            }
        } catch (const std::exception&) {
            throw Error(
                fmt::format("line {} of {} is not a record. Give what `extract` printed or `eval --save` wrote.",
                            number, file.string()));
        }
        ++number;
    }
    return records;
}

}  // namespace rolecall
