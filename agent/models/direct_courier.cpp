#include "agent/models/direct_courier.hpp"

#include <algorithm>

#include "agent/models/message.hpp"
#include "base/text.hpp"

namespace rolecall::claude {
namespace {

constexpr auto cache_lifetime = std::chrono::minutes(5);
/// After this, another request goes ahead too, so that one stall does not hold up the run.
constexpr auto head_start = std::chrono::seconds(10);
/// Rounds of retries that a request may fail while others succeed, before it is taken to be its own fault.
constexpr int max_lone_rounds = 5;
constexpr std::size_t max_traced_page_bytes = 2000;

void trace_response(Trace& trace, const Attempt& attempt) {
    const http::Response& response = attempt.response;
    auto body = parse_json(response.body);
    trace.add("response", {{"status", response.status},
                           {"request_id", response.header("request-id")},
                           {"took_ms", attempt.took.count()},
                           {"body", body ? std::move(*body)
                                         : json::value(valid_utf8(response.body.substr(0, max_traced_page_bytes)))}});
}

}  // namespace

Task<Answer> DirectCourier::deliver(const Errand& errand) {
    const bool is_scout = co_await wait_for_warm_cache(errand.model);
    const OnExit let_others_follow([&] {
        if (is_scout) {
            models_[errand.model.id].scouting_until = {};
            behind_scout_.wake_all();
        }
    });
    int lone_rounds = 0;
    std::int64_t successes = api_->pace().successes();
    for (int retries = 0;; ++retries) {
        Answer answer = co_await try_once(errand, retries == 0);
        if (answer.message) {
            co_return answer;
        }
        const Verdict& verdict = answer.refusal;
        if (!verdict.asks_again()) {
            co_return refused(errand, verdict, *api_);
        }
        // Where an SDK would give up, the conversation goes to the back of the queue as it stands.
        const bool is_requeued = retries % (http::max_retries + 1) == http::max_retries;
        if (is_requeued) {
            const bool others_succeed = std::exchange(successes, api_->pace().successes()) < api_->pace().successes();
            lone_rounds += others_succeed && verdict.decision == Decision::retry ? 1 : 0;
        }
        if (lone_rounds == max_lone_rounds) {
            api_->pace().forgive();
            co_return answer;
        }
        const Milliseconds delay = retry_delay(verdict, retries);
        errand.trace.add("retry", {{"reason", verdict.reason},
                                   {"wait_ms", delay.count()},
                                   {"requeued", is_requeued},
                                   {"may_be_billed", verdict.may_have_been_served}});
        co_await api_->wait_to_retry(delay);
    }
}

Task<bool> DirectCourier::wait_for_warm_cache(const Model& model) {
    ModelState& known = models_[model.id];
    while (accepts(model, Feature::cache_control) && Clock::now() >= known.warm_until) {
        if (Clock::now() >= known.scouting_until) {
            known.scouting_until = Clock::now() + head_start;
            co_return true;
        }
        co_await behind_scout_.wait(known.scouting_until);
    }
    co_return false;
}

Task<Answer> DirectCourier::try_once(const Errand& errand, bool is_first) {
    ModelState& known = models_[errand.model.id];
    // A gateway may add a prompt of its own, so a bill beyond the bound raises the bound.
    const Nanodollars most = std::max(errand.request.most.value_or(0), known.dearest);
    const Call call{"POST",
                    api_->url_of("/v1/messages"),
                    is_message,
                    errand.request.body,
                    errand.request.time_allowed,
                    errand.request.is_opening && errand.request.is_strict};
    Budget::Hold hold = co_await budget_->hold(errand.record_id, most);
    if (is_first) {
        trace_request(errand, call.url);
    }
    const Attempt attempt = co_await api_->attempt(call);

    Answer answer{.refusal = attempt.verdict};
    if (attempt.verdict.decision == Decision::use) {
        answer.message = parse_json(attempt.response.body);
        answer.cost = cost_of_message(errand.model, *answer.message, Delivery::direct);
        known.warm_until = Clock::now() + cache_lifetime - attempt.took;
        known.dearest = answer.cost > most ? std::max(known.dearest, *answer.cost) : known.dearest;
    }
    if (!attempt.verdict.may_have_been_served) {
        hold.settle(answer.cost);
    }
    if (attempt.response.status != 0) {
        trace_response(errand.trace, attempt);
    }
    co_return answer;
}

}  // namespace rolecall::claude
