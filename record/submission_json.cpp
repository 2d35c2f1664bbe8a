#include "record/submission_json.hpp"

#include "base/described_json.hpp"

namespace rolecall {

BOOST_DESCRIBE_STRUCT(CitedRole, (),
                      (first_line, last_line, heading_line, employer, employer_via, title, location, start, end,
                       employment_type, organisation_id, occupation_id, confidence, dates_line, period))
BOOST_DESCRIBE_STRUCT(OtherEntry, (), (line, kind))
BOOST_DESCRIBE_STRUCT(CitedEducation, (), (institution, degree, dates_line))
BOOST_DESCRIBE_STRUCT(CitedPerson, (), (name, email, phone, location, links, confidence))
BOOST_DESCRIBE_STRUCT(ReaderFlag, (), (line, reason, rule, role))
BOOST_DESCRIBE_STRUCT(Misreading, (), (line, text, image))
BOOST_DESCRIBE_STRUCT(Submission, (),
                      (is_cv, person, roles, not_roles, education, skills, doubts, misreadings, confidence,
                       weak_points))

json::value to_json(const Submission& submission) {
    json::value out = json::value_from(submission);
    for (const auto& [name, entries] : submission.lists) {
        json::array& items = out.as_object()[name].emplace_array();
        for (const auto& entry : entries) {
            json::object item{{"line", entry.line}};
            for (const auto& [part, quote] : entry.quotes) {
                item[part] = quote;
            }
            items.push_back(std::move(item));
        }
    }
    return out;
}

Submission submission_from_json(const json::value& value) {
    auto submission = from_json<Submission>(value);
    for (const auto& list : submitted_lists()) {
        for (const auto& item : array_at(value, '/' + std::string(list.name))) {
            CitedEntry& entry = submission.lists[std::string(list.name)].emplace_back();
            entry.line = from_json<std::optional<int>>(json_at(item, "/line")).value_or(0);
            for (const auto& part : list.parts) {
                entry.quotes.emplace(part.name, string_at(item, '/' + std::string(part.name)));
            }
        }
    }
    return submission;
}

}  // namespace rolecall
