#include "record/checks/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/checks/copied_background.hpp"
#include "record/checks/copied_lists.hpp"
#include "record/checks/copied_person.hpp"
#include "record/checks/copied_roles.hpp"
#include "record/checks/coverage.hpp"
#include "record/checks/instructions.hpp"
#include "record/checks/junk.hpp"
#include "record/checks/misreadings.hpp"
#include "record/checks/plausibility.hpp"

namespace rolecall {
namespace {

void pass_on_flags(Reading& reading, const CvText& cv) {
    for (const auto& flag : reading.submission.doubts) {
        if (flag.rule == model_unsure && cv.all_lines().holds(flag.line)) {
            reading.check_flags.unconfirmed.push_back({flag_for(flag, reading), flag.line});
        } else {
            reading.check_flags.cv_flags.push_back(flag_for(flag, reading));
        }
    }
}

void check_is_whole(Reading& reading) {
    // A school-leaver has had no job.
    if (reading.record.roles.empty() && reading.record.education.empty()) {
        reading.check_flags.flag_cv(FlagCode::no_roles, std::nullopt, "Neither a role nor an education was found.");
    }
    if (trim(reading.submission.person.name).empty()) {
        reading.check_flags.flag_cv(FlagCode::no_name, std::nullopt, "The person's name was not found.");
    }
}

}  // namespace

Flag flag_for(const ReaderFlag& flag, const Reading& reading) {
    const auto role = std::ranges::find_if(reading.grounded, [&](const GroundedRole& grounded) {
        return flag.role ? grounded.index == flag.role : grounded.cites(flag.line);
    });
    return {FlagCode::reader_doubt, Severity::review,
            role == reading.grounded.end() ? std::nullopt : std::optional(role->index),
            flag.line > 0 ? fmt::format("Line {}: {}", flag.line, flag.reason) : flag.reason, flag.rule};
}

Reading check_submission(Submission submission, const CvText& cv, PartialDate as_of, const LookUp& look_up) {
    Reading reading{std::move(submission)};
    auto& [cited, grounded, record, check_flags] = reading;
    record.experience.as_of = as_of;
    record.confidence = cited.confidence;
    if (!cited.is_cv) {
        check_flags.flag_cv(FlagCode::not_a_cv, std::nullopt,
                            "This does not read as a CV, so nothing was taken from it.");
        pass_on_flags(reading, cv);
        return reading;
    }

    if (cited.roles.size() > most_roles) {
        check_flags.flag_cv(
            FlagCode::implausible_span, std::nullopt,
            fmt::format("{} roles were read, of which a record holds {}.", cited.roles.size(), most_roles),
            "too_many_roles");
        cited.roles.resize(most_roles);
    }
    for (int index = 0; index < std::ssize(cited.roles); ++index) {
        grounded.push_back(ground_role(cited, index, cv, check_flags));
    }
    if (cited.roles.size() < most_roles) {
        check_coverage(cited, grounded, cv, check_flags);
    }
    check_not_from_instruction(grounded, cv, check_flags);

    record.roles = copy_roles(grounded, cited.roles, cv);
    record.person = copy_person(cited.person, cv, check_flags);
    copy_education(cited.education, cv, record, check_flags);
    copy_skills(cited.skills, cv, record);
    copy_lists(cited, cv, record, check_flags);
    drop_misplaced(record, look_up);
    check_scanned_words(cited, grounded, cv, record, check_flags);
    link_record(record, cited.roles, look_up, check_flags);

    std::ranges::move(implausibilities(record), std::back_inserter(check_flags.cv_flags));
    check_is_whole(reading);
    pass_on_flags(reading, cv);
    return reading;
}

}  // namespace rolecall
