#include "record/checks/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/checks/arrangement.hpp"
#include "record/checks/copied_background.hpp"
#include "record/checks/copied_person.hpp"
#include "record/checks/copied_roles.hpp"
#include "record/checks/plausibility.hpp"

namespace rolecall {
namespace {

void pass_on_doubts(Reading& reading) {
    for (const auto& doubt : reading.submission.doubts) {
        reading.findings.oddities.push_back(flag_for(doubt, reading));
    }
}

void check_is_whole(Reading& reading) {
    if (reading.record.roles.empty()) {
        reading.findings.oddity(FlagCode::no_roles, std::nullopt, "No role was found.");
    }
    if (trim(reading.submission.person.name).empty()) {
        reading.findings.oddity(FlagCode::no_name, std::nullopt, "The person's name was not found.");
    }
}

}  // namespace

Flag flag_for(const Doubt& doubt, const Reading& reading) {
    const auto role = std::ranges::find_if(reading.grounded,
                                           [&](const GroundedRole& grounded) { return grounded.cites(doubt.line); });
    return {FlagCode::reader_doubt, Severity::review,
            role == reading.grounded.end() ? std::nullopt : std::optional(role->index),
            doubt.line > 0 ? fmt::format("Line {}: {}", doubt.line, doubt.reason) : doubt.reason, doubt.rule};
}

Reading check_submission(Submission submission, const CvText& cv, PartialDate as_of, const LookUp& look_up) {
    Reading reading{std::move(submission)};
    auto& [cited, grounded, record, findings] = reading;
    record.experience.as_of = as_of;
    record.confidence = cited.confidence;
    if (!cited.is_cv) {
        findings.oddity(FlagCode::not_a_cv, std::nullopt, "This does not read as a CV, so nothing was taken from it.");
        pass_on_doubts(reading);
        return reading;
    }

    for (const auto& role : cited.roles) {
        grounded.push_back(ground_role(role, static_cast<int>(grounded.size()), cv, findings));
    }
    check_separation(grounded, findings);
    check_coverage(grounded, cited.not_roles, cv.outline(), findings);

    record.roles = copy_roles(grounded, cited.roles, cv, findings);
    record.person = copy_person(cited.person, cv, findings);
    record.education = copy_education(cited.education, cv, findings);
    record.skills = copy_skills(cited.skills, cv, findings);
    link_record(record, cited.roles, look_up, findings);

    std::ranges::move(implausibilities(record), std::back_inserter(findings.oddities));
    check_is_whole(reading);
    pass_on_doubts(reading);
    return reading;
}

}  // namespace rolecall
