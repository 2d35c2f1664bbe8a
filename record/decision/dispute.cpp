#include "record/decision/dispute.hpp"

#include <algorithm>

#include "record/checks/coverage.hpp"

namespace rolecall {
namespace {

bool is_a_vote(std::optional<double> confidence, const CvEvidence& evidence) {
    return confidence.value_or(1) >= evidence.min_vote_confidence;
}

void add_lines(const GroundedRole& role, std::set<int>& lines) {
    for (const auto& anchor : role.anchors()) {
        if (!role.heading.holds(anchor.line)) {
            lines.insert(anchor.line);
        }
    }
}

/// For each of the model's roles, the built-in reader's that say the same. One whose name ends elsewhere backs a single
/// role, and only one that has no better backer: "Engineer" beside "Engineer II" is another job.
std::vector<std::vector<std::size_t>> backers_of(const std::vector<Role>& roles, const std::vector<Role>& others) {
    std::vector<std::vector<std::size_t>> backers(roles.size());
    std::vector<bool> is_taken(others.size());
    for (const bool is_exact : {true, false}) {
        for (std::size_t own = 0; own < roles.size(); ++own) {
            for (std::size_t other = 0; other < others.size() && (is_exact || backers[own].empty()); ++other) {
                if (has_same_dates(roles[own], others[other]) &&
                    (is_exact ? repeats(roles[own], others[other])
                              : !is_taken[other] && is_same_role(roles[own], others[other]))) {
                    backers[own].push_back(other);
                    is_taken[other] = true;
                }
            }
        }
    }
    return backers;
}

void dispute_roles(const CvEvidence& evidence, Dispute& dispute) {
    const Reading& first = evidence.first->reading;
    const auto& others = evidence.built_in.record.roles;
    const auto all_backers = backers_of(first.record.roles, others);
    std::vector<bool> backs_agreed_role(others.size());
    for (const auto& found : first.grounded) {
        const auto is_about_it = [&](const Unconfirmed& point) { return point.flag.role == found.index; };
        const auto& backers = all_backers[found.index];
        const auto is_sure_of_it = [&](std::size_t index) {
            const auto is_doubted = [&](const ReaderFlag& reader_flag) {
                return evidence.built_in.grounded[index].cites(reader_flag.line);
            };
            return is_a_vote(others[index].confidence, evidence) &&
                   std::ranges::none_of(evidence.built_in.submission.doubts, is_doubted);
        };
        if (std::ranges::any_of(backers, is_sure_of_it) &&
            std::ranges::none_of(first.check_flags.unconfirmed, is_about_it)) {
            std::ranges::for_each(backers, [&](std::size_t index) { backs_agreed_role[index] = true; });
        } else {
            dispute.first_roles.push_back(found.index);
            add_lines(found, dispute.lines);
        }
    }
    for (const auto& found : evidence.built_in.grounded) {
        const auto is_told_again = [&](const Role& role) {
            return role.dates_written && repeats(others[found.index], role);
        };
        if (!backs_agreed_role[found.index] &&
            (found.dates || std::ranges::none_of(first.record.roles, is_told_again))) {
            dispute.built_in_roles.push_back(found.index);
            add_lines(found, dispute.lines);
        }
    }
}

/// Calling an entry "something else" is the one way to drop a role past the coverage check. That the built-in reader
/// has no role there either is a vote only if it is sure of the CV.
void dispute_entries_set_aside(const CvEvidence& evidence, Dispute& dispute) {
    if (is_sure(evidence.built_in, evidence.min_confidence)) {
        return;
    }
    const Reading& first = evidence.first->reading;
    for (auto& range : entries_set_aside(first.submission, first.grounded, evidence.cv)) {
        if (dispute.lines.insert(range.start.line).second) {
            dispute.set_aside.push_back(std::move(range));
        }
    }
}

void dispute_person(const CvEvidence& evidence, Dispute& dispute) {
    const Reading& first = evidence.first->reading;
    std::set<int> doubted;
    for (const auto& point : first.check_flags.unconfirmed) {
        if (!point.flag.role) {
            doubted.insert(point.line);
        }
    }
    std::set<int> elsewhere = doubted;
    for (const auto& field : person_fields()) {
        const auto holds_it = [&](int line) {
            return !evidence.cv.find(first.submission.person.*field.quote, {line, line}).empty();
        };
        std::erase_if(elsewhere, holds_it);
        const bool is_backed =
            field.is_same(first.record.person.*field.value, evidence.built_in.record.person.*field.value) &&
            (field.value != &Person::name || is_a_vote(evidence.built_in.submission.person.confidence, evidence));
        if (!is_backed || std::ranges::any_of(doubted, holds_it)) {
            dispute.person.push_back(&field);
        }
    }
    dispute.lines.merge(elsewhere);
}

}  // namespace

Dispute dispute_in(const CvEvidence& evidence) {
    Dispute dispute;
    if (evidence.first->reading.submission.is_cv) {
        dispute_roles(evidence, dispute);
        dispute_entries_set_aside(evidence, dispute);
        for (const auto& reader_flag : evidence.built_in.submission.doubts) {
            if (evidence.cv.all_lines().holds(reader_flag.line)) {
                dispute.lines.insert(reader_flag.line);
            }
        }
        dispute_person(evidence, dispute);
    }
    return dispute;
}

bool is_worth_settling(const CvEvidence& evidence) {
    const auto has_name = [](const Reading& reading) { return reading.record.person.name.has_value(); };
    return evidence.first->reading.check_flags.faults.empty() &&
           status_of(evidence.circumstances) == Status::accepted &&
           (has_name(evidence.first->reading) || has_name(evidence.built_in));
}

bool is_sure(const Reading& built_in, double min_confidence) {
    const auto& [faults, cv_flags, unconfirmed] = built_in.check_flags;
    return faults.empty() && cv_flags.empty() && unconfirmed.empty() &&
           built_in.record.confidence.value_or(1) >= min_confidence;
}

Submission with_agreed_parts(Submission third, const Dispute& dispute, const CvEvidence& evidence) {
    const Submission& first = evidence.first->reading.submission;
    for (int index = 0; index < std::ssize(first.roles); ++index) {
        if (!std::ranges::binary_search(dispute.first_roles, index)) {
            third.roles.push_back(first.roles[index]);
        }
    }
    for (const auto& range : work_history_dates(evidence.cv.outline())) {
        if (!dispute.lines.contains(range.start.line)) {
            third.not_roles.push_back({range.start.line});
        }
    }
    const CitedPerson read = std::exchange(third.person, first.person);
    for (const auto* field : dispute.person) {
        third.person.*field->quote = read.*field->quote;
    }
    third.is_cv = true;
    third.education = first.education;
    return third;
}

}  // namespace rolecall
