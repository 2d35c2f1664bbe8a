#include "pipeline/evaluation/trial.hpp"

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "pipeline/batch/run.hpp"
#include "pipeline/evaluation/afresh.hpp"
#include "record/record_json.hpp"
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
    const Inputs inputs = find_inputs(paths, workspace.root());
    const auto keep = [&](const BatchResult& result) { trial.records.push_back(result.record); };
    const BatchEnd end =
        run_batch(workspace, inputs.files, {.services = request, .keeps_records = false}, {keep}, stop);
    trial.stopped = end.stopped;
    return trial;
}

Trial try_on_reviewed(const Workspace& workspace, const ServiceRequest& request) {
    Trial trial;
    std::vector<Cv> cvs;
    Store store(workspace);
    store.for_each([&](const StoredRecord& stored) {
        const Record& record = stored.record;
        const bool is_truth = is_reviewed(stored) && stored.decision != Decision::reject;
        if (auto text = is_truth ? store.text(record.id) : std::nullopt) {
            cvs.push_back({record.id, record.source.path, record.experience.as_of, std::move(text->parsed)});
            trial.labels.push_back(label_from_review(record));
        }
    });
    if (cvs.empty()) {
        throw Error(
            "no record of this workspace has been corrected or accepted by a person. Review some with `rolecall "
            "serve`.");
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
