#include "agent/models/verdict.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"

namespace rolecall::claude {
namespace {

/// The 400s have no documented code, so their words are all that tells them from a fault of one CV.
bool is_out_of_money(int status, std::string_view code, std::string_view message) {
    return status == 402 || code.ends_with("spend_limit_reached") || code == "organization_on_hold" ||
           (status == 400 && (message.starts_with("You have reached your specified") ||
                              message.find("credit balance") != std::string_view::npos));
}

Action action_to_repeat(int status) {
    return status == 429 || status == 529 ? Action::slow_down : Action::retry;
}

/// Empty where only this request is at fault.
std::string advice_for(int status, const Host& host) {
    switch (status) {
        case 401:
        case 403:
            return fmt::format("Check {}", host.credentials.origin);
        case 404:
            return fmt::format(R"(Check {}, and --model, which takes "claude" or a whole id such as claude-haiku-5-5)",
                               host.not_found_advice);
        case 429:
            return "Wait for the limit to pass";
        default:
            return {};
    }
}

Verdict judge_error(const http::Response& response, const ApiError& error, const Host& host) {
    const auto& [status, message, code] = error;
    Verdict verdict{
        .action = Action::reject,
        .reason = fmt::format("the API answered {}: \"{}\"", response.status, valid_utf8(message.substr(0, 400))),
        .may_have_been_served = status == 504,
        .blames_credential = status == 401,
        .blames_images = status == 413 || code == "media_processing_failed" || code == "image_dimensions_too_large",
        .may_blame_schema = status == 400};
    if (is_out_of_money(status, code, message)) {
        verdict.action = Action::stop;
        verdict.reason += ". See to the account's billing or spend limit";
    } else if (http::is_worth_retrying({status, response.headers})) {
        verdict.action = action_to_repeat(status);
    } else if (const auto advice = advice_for(status, host); !advice.empty()) {
        verdict.action = Action::stop;
        verdict.reason += fmt::format(". {}", advice);
    }
    return verdict;
}

/// A page of HTML, or half a body, says nothing of the request or the key: something on the way is unwell.
Verdict judge_foreign_response(const http::Response& response) {
    const int status = response.status;
    if (status == 413) {
        return {.action = Action::reject, .reason = "the request is too large (413)", .blames_images = true};
    }
    const bool is_final = response.header("x-should-retry") == "false";
    return {.action = is_final ? Action::reject : action_to_repeat(status),
            .reason = fmt::format("the answer ({}) is not the API's", status),
            .is_from_api = false,
            .may_have_been_served = status < 300 || (status >= 500 && status != 529),
            .blames_credential = status == 401};
}

}  // namespace

Verdict judge(const http::Outcome& outcome, BodyCheck is_expected, const Host& host, http::SystemTime now) {
    if (const auto* failure = std::get_if<http::Failure>(&outcome)) {
        return {.action = failure->fault == http::Fault::barred ? Action::stop : Action::retry,
                .reason = failure->message,
                .is_from_api = false,
                .may_have_been_served = failure->fault == http::Fault::lost};
    }
    const auto& response = std::get<http::Response>(outcome);
    if (response.status < 300 && is_expected(response.body)) {
        return {};
    }
    if (response.status >= 300 && response.status < 400) {
        return {.action = Action::stop,
                .reason = fmt::format("the answer ({}) is a redirect, which is never followed with a key and a CV. "
                                      "Check the address {}",
                                      response.status, http::host_of(host.base))};
    }
    const auto error =
        response.status >= 400 ? host.read_error(response, parse_json(response.body).value_or(nullptr)) : std::nullopt;
    Verdict verdict = error ? judge_error(response, *error, host) : judge_foreign_response(response);
    verdict.delay = http::requested_delay(response, now);
    return verdict;
}

Verdict judge_batch_error(const json::value& envelope, const Host& host) {
    static const std::map<std::string, int> statuses{{"invalid_request_error", 400}, {"authentication_error", 401},
                                                     {"billing_error", 402},         {"permission_error", 403},
                                                     {"not_found_error", 404},       {"request_too_large", 413},
                                                     {"rate_limit_error", 429},      {"overloaded_error", 529}};
    const auto known = statuses.find(string_at(envelope, "/error/type"));
    const http::Response response{.status = known != statuses.end() ? known->second : 500};
    return judge_error(response, messages_error(response, envelope).value_or(ApiError{response.status}), host);
}

}  // namespace rolecall::claude
