// Reading the alternatives out of a trace.
#include <algorithm>

#include "pipeline/review/suggestions.hpp"
#include "record/checks/check.hpp"
#include "record/submission_json.hpp"
#include "traces/trace_file.hpp"

namespace rolecall {
namespace {

RoleCorrection role_from(const json::value& entry) {
    const int line = static_cast<int>(integer_at(entry, "/line"));
    RoleCorrection found{.start = unless_empty(string_at(entry, "/dates")), .first_line = line, .last_line = line};
    for (const auto& [pointer, name] :
         {std::pair("/title", &RoleCorrection::title), std::pair("/employer", &RoleCorrection::employer),
          std::pair("/agency", &RoleCorrection::employer_via)}) {
        const json::value& choice = json_at(entry, pointer);
        found.*name = unless_empty(string_at(choice, "/text"));
        if (const int at = static_cast<int>(integer_at(choice, "/line")); at > 0) {
            found.first_line = std::min(*found.first_line, at);
            found.last_line = std::max(*found.last_line, at);
        }
    }
    return found;
}

/// Each reader's last submission, by the name that a reviewer knows it by.
std::vector<std::pair<std::string, const json::value*>> submissions_in(const std::vector<json::value>& events) {
    std::vector<std::pair<std::string, const json::value*>> submissions;
    std::string reader;
    for (const auto& event : events) {
        const std::string type = type_of(event);
        if (type == "attempt") {
            reader = json_at(event, "/third_reading") == true ? "The third reading" : string_at(event, "/reader");
        } else if (type == "second_opinion") {
            submissions.emplace_back("The built-in reader", &json_at(event, "/submission"));
        } else if (type == "tool_call" && reader != "built-in" && string_at(event, "/name").starts_with("submit_")) {
            std::erase_if(submissions, [&](const auto& earlier) { return earlier.first == reader; });
            submissions.emplace_back(reader, &json_at(event, "/input"));
        }
    }
    return submissions;
}

}  // namespace

Alternatives alternatives_in(const std::vector<json::value>& events, const Document& document, PartialDate as_of) {
    const Outline outline = outline_of(document, as_of);
    const CvText cv(document, outline);
    Alternatives found{.email = outline.emails.empty() ? "" : outline.emails.front().text};
    const LookUp unlinked = [](ReferenceKind, const std::string& name) { return Lookup{name}; };
    for (const auto& [reader, input] : submissions_in(events)) {
        Submission submission;
        try {
            submission = submission_from_json(*input);
        } catch (const std::exception&) {
            continue;  // A model's input may have any shape.
        }
        // The checks keep only what stands in the CV, so nothing that a model made up is offered.
        found.readings.push_back({reader, check_submission(std::move(submission), cv, as_of, unlinked).record});
    }
    for (const auto& event : events) {
        for (const auto& entry : array_at(event, "/entries")) {
            if (type_of(event) == "choices" && json_at(entry, "/is_role") == false) {
                found.left_out.push_back(role_from(entry));
            }
        }
    }
    return found;
}

}  // namespace rolecall
