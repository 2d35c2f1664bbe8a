#include "pipeline/evaluation/comparison.hpp"

#include <algorithm>

namespace rolecall {
namespace {

const Record* record_for(const Label& label, const RecordsByName& records) {
    const auto found = records.find(label.name);
    return found == records.end() ? nullptr : &found->second;
}

}  // namespace

std::vector<ScoredCv> score_trial(const Trial& trial, const RecordsByName& baseline) {
    const RecordsByName records = by_name(trial.records);
    std::vector<ScoredCv> cvs;
    for (const auto& label : trial.labels) {
        const Record* record = record_for(label, records);
        if (record == nullptr && trial.stopped) {
            continue;
        }
        cvs.push_back({record != nullptr ? record->source.path : label.name, label.tags, score(label, record)});
        if (const Record* earlier = record_for(label, baseline)) {
            cvs.back().baseline = score(label, earlier).tally;
        }
    }
    return cvs;
}

bool has_regression(const std::vector<ScoredCv>& cvs) {
    return std::ranges::any_of(cvs, [](const ScoredCv& cv) {
        return cv.baseline ? !worse_parts(*cv.baseline, cv.score.tally).empty() : cv.score.tally.silently_inexact > 0;
    });
}

}  // namespace rolecall
