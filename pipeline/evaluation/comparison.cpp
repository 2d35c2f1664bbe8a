#include "pipeline/evaluation/comparison.hpp"

#include <algorithm>

namespace rolecall {
namespace {

const Record* record_for(const Label& label, const RecordsByName& records) {
    const auto found = records.find(label.name);
    return found == records.end() ? nullptr : &found->second;
}

void note_rules(const Label& label, Record record, ScoredCv& cv) {
    for (const auto& flag : record.flags) {
        if (flag.severity == Severity::review) {
            cv.held_by.emplace(rule_of(flag));
        }
    }
    record.status = Status::accepted;
    cv.is_rightly_held = score(label, &record).tally.silently_inexact > 0;
}

}  // namespace

std::map<std::string, RuleTally> tally_rules(const std::vector<ScoredCv>& cvs) {
    std::map<std::string, RuleTally> rules;
    for (const auto& cv : cvs) {
        for (const auto& rule : cv.held_by) {
            RuleTally& tally = rules[rule];
            ++(cv.is_rightly_held ? tally.hits : tally.false_alarms);
            tally.sole_hits += cv.is_rightly_held && cv.held_by.size() == 1 ? 1 : 0;
        }
    }
    return rules;
}

std::vector<ScoredCv> score_trial(const Trial& trial, const RecordsByName& baseline) {
    const RecordsByName records = by_name(trial.records);
    std::vector<ScoredCv> cvs;
    for (const auto& label : trial.labels) {
        const Record* record = record_for(label, records);
        if (record == nullptr && trial.stopped) {
            continue;
        }
        cvs.push_back({record != nullptr ? record->source.path : label.name, label.tags, score(label, record)});
        if (record != nullptr && record->status == Status::needs_review) {
            note_rules(label, *record, cvs.back());
        }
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
