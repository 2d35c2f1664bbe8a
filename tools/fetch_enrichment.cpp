#include <algorithm>

#include "record/record_json.hpp"
#include "tools/calls.hpp"
#include "tools/enrichment/profile_json.hpp"

namespace rolecall::tools {
namespace {

/// A referee's address is not the applicant's, though it is a link target too.
bool is_applicants_address(const std::string& address, const CvText& cv) {
    bool is_a_referees = false;
    for (int number = 1; number <= cv.all_lines().last; ++number) {
        if (profile_address(cv.line(number).text) == address) {
            if (!cv.is_about_others(number)) {
                return true;
            }
            is_a_referees = true;
        }
    }
    return !is_a_referees && std::ranges::any_of(cv.document().links, [&](const std::string& link) {
        return profile_address(link) == address;
    });
}

void trace_reply(Trace& trace, const std::string& address, const ProfileReply& reply) {
    trace.add("enrichment", {{"address", address},
                             {"provider", reply.provider},
                             {"profile", reply.profile.value_or(nullptr)},
                             {"why_none", reply.why_none},
                             {"cost_usd", cost_to_json(reply.cost)}});
}

ToolResult refusal() {
    return {.text = "That is not the applicant's linkedin.com/in/ address in this CV. Give that, or go on without.",
            .is_error = true};
}

}  // namespace

Task<ToolResult> fetch_enrichment(const json::value& input, ToolContext& context) {
    const auto address = profile_address(string_at(input, "/profile_url"));
    if (!address || !is_applicants_address(*address, context.cv)) {
        co_return refusal();
    }
    // Each answer is billed, so a CV gets one, however many readers ask.
    if (!context.enrichment) {
        context.enrichment = co_await context.profiles->fetch(*address, context.record_id);
        trace_reply(context.trace, *address, *context.enrichment);
    }
    // The reader is not shown the profile, so that it cannot mistake it for the CV.
    ToolResult result{.text = context.enrichment->profile ? "Found; code will compare it with your record."
                                                          : "No profile. Go on with the CV alone."};
    co_return result;
}

}  // namespace rolecall::tools
