#include <algorithm>

#include "record/record_json.hpp"
#include "tools/calls.hpp"
#include "tools/enrichment/profile_json.hpp"

namespace rolecall::tools {
namespace {

bool has_address(const Document& document, const std::string& address) {
    const auto gives_it = [&](const std::string& text) { return profile_address(text) == address; };
    return std::ranges::any_of(document.links, gives_it) || std::ranges::any_of(document.lines, gives_it, &Line::text);
}

void trace_reply(Trace& trace, const std::string& address, const ProfileReply& reply) {
    trace.add("enrichment", {{"address", address},
                             {"provider", reply.provider},
                             {"profile", reply.profile.value_or(nullptr)},
                             {"why_none", reply.why_none},
                             {"cost_usd", cost_to_json(reply.cost)}});
}

ToolResult refusal() {
    return {.text = "That is not a linkedin.com/in/ address of this CV. Give one that it has, or go on without.",
            .is_error = true};
}

}  // namespace

Task<ToolResult> fetch_enrichment(const json::value& input, Casefile& casefile) {
    const auto address = profile_address(string_at(input, "/profile_url"));
    if (!address || !has_address(casefile.cv.document(), *address)) {
        co_return refusal();
    }
    // Each answer is billed, so a CV gets one, however many readers ask.
    if (!casefile.enrichment) {
        casefile.enrichment = co_await casefile.profiles->fetch(*address, casefile.record_id);
        trace_reply(casefile.trace, *address, *casefile.enrichment);
    }
    // The reader is not shown the profile, so that it cannot mistake it for the CV.
    ToolResult result{.text = casefile.enrichment->profile ? "Found; code will compare it with your record."
                                                           : "No profile. Go on with the CV alone."};
    co_return result;
}

}  // namespace rolecall::tools
