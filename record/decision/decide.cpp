#include "record/decision/decide.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "record/decision/vote.hpp"

namespace rolecall {
namespace {

void add_flags(const std::vector<Flag>& flags, Record& record) {
    std::ranges::copy(flags, std::back_inserter(record.flags));
}

Record checked_record(const Reading& reading) {
    Record record = reading.record;
    add_flags(reading.check_flags.faults, record);
    add_flags(reading.check_flags.cv_flags, record);
    return record;
}

Record decide_offline(const CvEvidence& evidence) {
    const Reading& reading = evidence.built_in;
    Record record = checked_record(reading);
    for (const auto& point : reading.check_flags.unconfirmed) {
        record.flags.push_back(point.flag);
    }
    if (record.confidence.value_or(1) >= evidence.min_confidence) {
        return record;
    }
    for (const auto& point : reading.submission.weak_points) {
        record.flags.push_back(flag_for(point, reading));
    }
    if (status_of(record.flags) == Status::accepted) {
        record.flags.push_back(
            {FlagCode::reader_doubt, Severity::review, std::nullopt,
             fmt::format("The confidence is {:g}, and {:g} is asked for.", *record.confidence, evidence.min_confidence),
             "low_confidence"});
    }
    return record;
}

bool is_confirmed(const Unconfirmed& point, const Vote& vote, const CvEvidence& evidence) {
    const auto saw_page = [&](const ModelReading& reading) {
        return std::ranges::count(reading.pages_seen, evidence.cv.line(point.line).page) > 0;
    };
    const auto& role = point.flag.role;
    return evidence.third && point.flag.code != FlagCode::reader_doubt &&
           (role ? vote.read_alike.contains(*role) : vote.is_person_read_alike) &&
           (!point.needs_image || (saw_page(*evidence.first) && saw_page(*evidence.third)));
}

Record decide_by_vote(const CvEvidence& evidence, const LookUp& look_up) {
    const Reading& first = evidence.first->reading;
    const Dispute dispute = dispute_in(evidence);
    if (dispute.empty()) {
        return checked_record(first);
    }
    const Vote vote = vote_on(dispute, evidence);
    const Reading settled = check_submission(vote.submission, evidence.cv, first.record.experience.as_of, look_up);
    Record record = checked_record(settled);
    add_flags(vote.flags, record);
    for (const auto& point : settled.check_flags.unconfirmed) {
        Flag& flag = record.flags.emplace_back(point.flag);
        if (is_confirmed(point, vote, evidence)) {
            flag = {
                FlagCode::read_by_models, Severity::note, flag.role,
                fmt::format("{} {} and {} read the same.", flag.message, evidence.first->model, evidence.third->model),
                std::string(rule_of(flag))};
        }
    }
    return record;
}

/// A job that the CV tells twice is one role, with the fuller text.
void merge_repeated_roles(Record& record) {
    std::vector<int> moved_to;
    std::vector<Role> roles;
    std::multimap<std::string, int> by_names;
    for (auto& role : record.roles) {
        const std::string names = folded_words(role.title.value_or("") + ' ' + role.employer.value_or(""));
        const auto [begin, end] = by_names.equal_range(names);
        const auto told = std::find_if(begin, end, [&](const auto& entry) {
            return repeats(role, roles[entry.second]) || repeats(roles[entry.second], role);
        });
        moved_to.push_back(told == end ? static_cast<int>(roles.size()) : told->second);
        const auto fullness = [](const Role& telling) {
            return std::pair(telling.dates_written.has_value(), telling.raw.size());
        };
        if (told == end) {
            by_names.emplace(names, moved_to.back());
            roles.push_back(std::move(role));
        } else if (fullness(role) > fullness(roles[told->second])) {
            roles[told->second] = std::move(role);
        }
    }
    record.roles = std::move(roles);
    for (auto& flag : record.flags) {
        flag.role = flag.role ? std::optional(moved_to.at(*flag.role)) : std::nullopt;
    }
}

}  // namespace

Record decide(const CvEvidence& evidence, const LookUp& look_up) {
    Record record = evidence.first ? decide_by_vote(evidence, look_up) : decide_offline(evidence);
    if (!evidence.first || evidence.first->reading.check_flags.faults.empty()) {
        merge_repeated_roles(record);
    }
    record.flags.insert(record.flags.begin(), evidence.circumstances.begin(), evidence.circumstances.end());
    record.status = status_of(record.flags);
    return record;
}

}  // namespace rolecall
