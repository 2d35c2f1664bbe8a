#include "tools/enrichment/provider_answer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "tools/enrichment/profile_json.hpp"

namespace rolecall {
namespace {

using namespace std::chrono_literals;

ProviderAnswer read_success(const http::Response& response) {
    const json::value body = parse_json(response.body).value_or(nullptr);
    if (!json_at(body, "/data").is_object()) {
        return {.action = ProviderAction::retry, .reason = "the answer is not the provider's", .may_be_billed = true};
    }
    const std::string spent = response.header("x-call-credits-spent");
    unsigned char credits = 1;
    std::from_chars(spent.data(), spent.data() + spent.size(), credits);
    return {.action = ProviderAction::match,
            .match = {static_cast<int>(std::clamp<std::int64_t>(integer_at(body, "/likelihood"), 0, 10)),
                      name_and_work_history(json_at(body, "/data"))},
            .credits = credits};
}

/// The provider sends no Retry-After. Its windows are a minute long, so a later reset is a daily or monthly limit.
ProviderAnswer read_rate_limit(const http::Response& response, http::SystemTime now) {
    const std::string reset_text = response.header("x-ratelimit-reset");
    const auto reset = http::parse_time(reset_text);
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(reset ? *reset - now : 10s);
    if (wait > 2min) {
        return {.action = ProviderAction::end, .reason = "the provider's rate limit lasts until " + reset_text};
    }
    return {.action = ProviderAction::wait,
            .reason = "the provider's rate limit was reached",
            .wait = std::max<std::chrono::milliseconds>(wait, 1s)};
}

}  // namespace

ProviderAnswer read_provider_answer(const http::Outcome& outcome, http::SystemTime now) {
    if (const auto* failure = std::get_if<http::Failure>(&outcome)) {
        return {.action = failure->fault == http::Fault::barred ? ProviderAction::end : ProviderAction::retry,
                .reason = failure->message,
                .may_be_billed = failure->fault == http::Fault::lost};
    }
    const auto& response = std::get<http::Response>(outcome);
    switch (response.status) {
        case 200:
            return read_success(response);
        case 404:
            return {.action = ProviderAction::no_match, .reason = "the provider has no such profile"};
        case 401:
        case 403:
            return {.action = ProviderAction::end,
                    .reason = fmt::format("the provider refused PDL_API_KEY ({})", response.status)};
        case 402:
            return {.action = ProviderAction::end, .reason = "the provider's credits are spent (402)"};
        case 429:
            return read_rate_limit(response, now);
        default:
            return {.action = response.status >= 500 ? ProviderAction::retry : ProviderAction::give_up,
                    .reason = fmt::format("the provider answered {}", response.status)};
    }
}

}  // namespace rolecall
