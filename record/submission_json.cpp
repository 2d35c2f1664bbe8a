#include "record/submission_json.hpp"

#include "base/described_json.hpp"

namespace rolecall {

BOOST_DESCRIBE_STRUCT(CitedRole, (),
                      (first_line, last_line, heading_line, employer, employer_via, title, location, start, end,
                       employment_type, organisation_id, occupation_id, confidence, dates_line, period))
BOOST_DESCRIBE_STRUCT(OtherEntry, (), (line, kind))
BOOST_DESCRIBE_STRUCT(CitedEducation, (), (institution, degree, dates_line))
BOOST_DESCRIBE_STRUCT(CitedPerson, (), (name, email, phone, location, links, confidence))
BOOST_DESCRIBE_STRUCT(Doubt, (), (line, reason, rule))
BOOST_DESCRIBE_STRUCT(Misreading, (), (line, text, image))
BOOST_DESCRIBE_STRUCT(Submission, (),
                      (is_cv, person, roles, not_roles, education, skills, doubts, misreadings, confidence,
                       weak_points))

json::value to_json(const Submission& submission) {
    return json::value_from(submission);
}

Submission submission_from_json(const json::value& value) {
    return from_json<Submission>(value);
}

}  // namespace rolecall
