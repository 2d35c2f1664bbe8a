#include <fmt/core.h>

#include "record/record_json.hpp"
#include "record/submission_json.hpp"
#include "tools/calls.hpp"

namespace rolecall::tools {
namespace {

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

/// A team's own schema might let a model say how sure it is, which nobody has measured.
void forget_confidence(Submission& submission) {
    submission.confidence.reset();
    for (auto& role : submission.roles) {
        role.confidence.reset();
    }
}

ToolResult submit(const json::value& input, ToolContext& context) {
    Submission submission;
    try {
        submission = submission_from_json(input);
    } catch (const std::exception&) {
        return {.text = "A line number is not one of the CV's. Submit the whole record again.", .is_error = true};
    }
    if (!context.is_built_in) {
        forget_confidence(submission);
    }
    if (context.question) {
        submission = context.question->make_whole(std::move(submission));
    }
    submission.fields.assign(context.fields.begin(), context.fields.end());
    context.reading = check_submission(std::move(submission), context.cv, context.as_of, context.looker());
    const CheckFlags& check_flags = context.reading->check_flags;
    json::array unconfirmed;
    for (const auto& point : check_flags.unconfirmed) {
        unconfirmed.push_back(to_json(point.flag));
    }
    context.trace.add_with_next("checks", {{"faults", flags_json(check_flags.faults)},
                                           {"oddities", flags_json(check_flags.cv_flags)},
                                           {"unconfirmed", std::move(unconfirmed)}});
    return verdict_on(check_flags.faults);
}

}  // namespace

Task<ToolResult> submit_record(const json::value& input, ToolContext& context) {
    co_return submit(input, context);
}

}  // namespace rolecall::tools
