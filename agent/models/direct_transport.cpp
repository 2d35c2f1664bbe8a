#include "agent/models/direct_transport.hpp"

#include <algorithm>

#include "agent/models/messages/message.hpp"
#include "base/text.hpp"

namespace rolecall::claude {
namespace {

constexpr auto cache_lifetime = std::chrono::minutes(5);
/// After this, another request goes ahead too, so that one stall does not hold up the run.
constexpr auto head_start = std::chrono::seconds(10);
/// Rounds of retries that a request may fail while others succeed, before it is taken to be its own fault.
constexpr int max_lone_rounds = 5;
constexpr std::size_t max_traced_page_bytes = 2000;

void trace_response(Trace& trace, const Attempt& attempt, const Host& host) {
    const http::Response& response = attempt.response;
    const std::string request_id = response.header("request-id");
    auto body = parse_json(response.body);
    trace.add("response", {{"status", response.status},
                           {"request_id", request_id.empty() ? response.header(host.request_id_header) : request_id},
                           {"took_ms", attempt.took.count()},
                           {"body", body ? std::move(*body)
                                         : json::value(valid_utf8(response.body.substr(0, max_traced_page_bytes)))}});
}

}  // namespace

Task<Answer> DirectTransport::send(const Job& job) {
    const bool is_warming_up = co_await wait_for_warm_cache(job.model);
    const OnExit let_others_follow([&] {
        if (is_warming_up) {
            models_[job.model.id].warming_until = {};
            warmed_up_.notify_all();
        }
    });
    const Request& request = job.request;
    const HostRequest hosted = api_->host().request_for(api_->host(), job.model, request.body);
    const Call call{.method = "POST",
                    .url = hosted.url,
                    .is_expected = is_message,
                    .body = hosted.body ? *hosted.body : request.body,
                    .time_allowed = request.time_allowed,
                    .may_compile_schema = request.is_opening && request.is_strict,
                    .headers = hosted.headers};
    int lone_rounds = 0;
    std::int64_t successes = api_->limiter().successes();
    for (int retries = 0;; ++retries) {
        Answer answer = co_await try_once(job, call, retries == 0);
        if (answer.message) {
            co_return answer;
        }
        const Verdict& verdict = answer.verdict;
        if (!verdict.asks_again()) {
            co_return refused(job, verdict, *api_);
        }
        // Where an SDK would give up, the conversation goes to the back of the queue as it stands.
        const bool is_requeued = retries % (http::max_retries + 1) == http::max_retries;
        if (is_requeued) {
            const bool others_succeed =
                std::exchange(successes, api_->limiter().successes()) < api_->limiter().successes();
            lone_rounds += others_succeed && verdict.action == Action::retry ? 1 : 0;
        }
        if (lone_rounds == max_lone_rounds) {
            api_->limiter().forgive();
            co_return answer;
        }
        const Milliseconds delay = retry_delay(verdict, retries);
        job.trace.add("retry", {{"reason", verdict.reason},
                                {"wait_ms", delay.count()},
                                {"requeued", is_requeued},
                                {"may_be_billed", verdict.may_have_been_served}});
        co_await api_->wait_to_retry(delay);
    }
}

Task<bool> DirectTransport::wait_for_warm_cache(const Model& model) {
    ModelState& known = models_[model.id];
    while (accepts(model, Feature::cache_control) && Clock::now() >= known.warm_until) {
        if (Clock::now() >= known.warming_until) {
            known.warming_until = Clock::now() + head_start;
            co_return true;
        }
        co_await warmed_up_.wait(known.warming_until);
    }
    co_return false;
}

Task<Answer> DirectTransport::try_once(const Job& job, const Call& call, bool is_first) {
    ModelState& known = models_[job.model.id];
    // A gateway may add a prompt of its own, so a bill beyond the bound raises the bound.
    const Nanodollars most = std::max(job.request.most.value_or(0), known.dearest);
    Budget::Hold hold = co_await budget_->hold(job.record_id, most);
    if (is_first) {
        trace_request(job, call.url, call.body);
    }
    const Attempt attempt = co_await api_->attempt(call);

    Answer answer{.verdict = attempt.verdict};
    if (attempt.verdict.action == Action::use) {
        answer.message = parse_json(attempt.response.body);
        answer.cost = cost_of_message(job.model, *answer.message, Delivery::direct);
        known.warm_until = Clock::now() + cache_lifetime - attempt.took;
        known.dearest = answer.cost > most ? std::max(known.dearest, *answer.cost) : known.dearest;
    }
    if (!attempt.verdict.may_have_been_served) {
        hold.settle(answer.cost);
    }
    if (attempt.response.status != 0) {
        trace_response(job.trace, attempt, api_->host());
    }
    co_return answer;
}

}  // namespace rolecall::claude
