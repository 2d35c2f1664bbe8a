#include <fmt/core.h>

#include "record/record_json.hpp"
#include "record/submission_json.hpp"
#include "tools/calls.hpp"

namespace rolecall::tools {
namespace {

constexpr std::size_t most_roles = 500;
constexpr std::size_t most_faults_told = 40;

json::array flags_json(const std::vector<Flag>& flags) {
    json::array array;
    for (const auto& flag : flags) {
        array.push_back(to_json(flag));
    }
    return array;
}

ToolResult verdict_on(const std::vector<Flag>& faults) {
    if (faults.empty()) {
        return {.text = "Recorded."};
    }
    std::string text = "Not recorded. Mend these faults, and submit the whole record again:";
    for (const auto& fault : std::span(faults).first(std::min(faults.size(), most_faults_told))) {
        text += fault.role ? fmt::format("\n- roles[{}]: {}", *fault.role, fault.message) : "\n- " + fault.message;
    }
    return {.text = text, .is_error = true};
}

ToolResult submit(const json::value& input, Casefile& casefile) {
    Submission submission;
    try {
        submission = submission_from_json(input);
    } catch (const std::exception&) {
        return {.text = "A line number is not one of the CV's. Submit the whole record again.", .is_error = true};
    }
    if (submission.roles.size() > most_roles) {
        return {.text = fmt::format("A record holds at most {} roles.", most_roles), .is_error = true};
    }
    casefile.reading = check_submission(std::move(submission), casefile.cv, casefile.as_of, casefile.looker());
    const Findings& findings = casefile.reading->findings;
    casefile.trace.add_with_next(
        "checks", {{"faults", flags_json(findings.faults)}, {"oddities", flags_json(findings.oddities)}});
    return verdict_on(findings.faults);
}

}  // namespace

Task<ToolResult> submit_record(const json::value& input, Casefile& casefile) {
    co_return submit(input, casefile);
}

}  // namespace rolecall::tools
