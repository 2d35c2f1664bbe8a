#include "tools/enrichment/people_data_labs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/http/environment.hpp"
#include "tools/enrichment/provider_answer.hpp"

namespace rolecall {
namespace {

constexpr int max_rate_limit_waits = 20;
/// CVs, one after another, after which the provider is taken to be down.
constexpr int max_failures_in_a_row = 10;

}  // namespace

PeopleDataLabs::PeopleDataLabs(ProviderTerms terms, const Workspace& workspace, http::Client& client, Budget& budget,
                               const Halt& halt)
    : terms_(terms),
      base_(http::base_url_from("PDL_BASE_URL", "https://api.peopledatalabs.com")),
      key_(http::secret_from("PDL_API_KEY")),
      cache_(workspace),
      client_(&client),
      budget_(&budget),
      halt_(&halt),
      changed_(halt) {
    // The provider's own documents give the base with its version.
    if (const auto at = base_.target.rfind("/v5"); at != std::string::npos && base_.target.size() - at <= 4) {
        base_.target.erase(at);
    }
}

Task<ProfileReply> PeopleDataLabs::fetch(std::string address, std::string record_id) {
    missed_.erase(record_id);
    while (true) {
        if (auto match = cache_.find(address, record_id)) {
            co_return reply_with(std::move(*match));
        }
        if (!why_ended_.empty()) {
            missed_.insert(record_id);
            co_return ProfileReply{.why_none = why_ended_};
        }
        // Money comes before the turn, so that whoever is waited for needs nothing from those who wait.
        if (!under_way_.contains(address)) {
            Budget::Hold hold = co_await budget_->hold(record_id, terms_.price);
            if (!under_way_.contains(address) && !cache_.find(address, record_id)) {
                co_return co_await buy(address, record_id, std::move(hold));
            }
            hold.settle(0);
        } else {
            co_await changed_.wait();
        }
    }
}

Nanodollars PeopleDataLabs::price_of(const std::string& address) {
    return !why_ended_.empty() || cache_.has(address) ? 0 : terms_.price;
}

Task<ProfileReply> PeopleDataLabs::buy(const std::string& address, const std::string& record_id, Budget::Hold hold) {
    under_way_.insert(address);
    const OnExit let_others_look([&] {
        under_way_.erase(address);
        changed_.notify_all();
    });
    ProviderAnswer answer{.action = ProviderAction::end, .reason = why_ended_};
    bool was_sent = false;
    for (int retries = 0, waits = 0; why_ended_.empty();) {
        const http::Outcome outcome = co_await ask(address);
        was_sent = true;
        answer = read_provider_answer(outcome, std::chrono::system_clock::now());
        if (answer.action == ProviderAction::wait && ++waits <= max_rate_limit_waits) {
            paused_until_ = std::max(paused_until_, Clock::now() + answer.wait);
        } else if (answer.action == ProviderAction::retry && !answer.may_be_billed && retries < http::max_retries) {
            // A lost answer is not asked for again: there is no idempotency key, and a match costs more than a CV.
            co_await sleep_until(Clock::now() + http::backoff(retries++, http::draw_chance()), *halt_);
        } else {
            break;
        }
    }
    const Nanodollars cost = answer.credits * terms_.price;
    if (!answer.may_be_billed) {
        hold.settle(cost);
    }
    const bool is_answered = answer.action == ProviderAction::match || answer.action == ProviderAction::no_match;
    failures_in_a_row_ = is_answered ? 0 : failures_in_a_row_ + 1;
    if (why_ended_.empty() && (answer.action == ProviderAction::end || failures_in_a_row_ >= max_failures_in_a_row)) {
        why_ended_ = answer.reason;
    }
    if (!is_answered) {
        missed_.insert(record_id);
    }
    ProfileReply reply{.why_none = answer.reason};
    if (answer.action == ProviderAction::match) {
        cache_.keep(address, record_id, answer.match);
        reply = reply_with(std::move(answer.match));
    }
    reply.provider = was_sent ? http::host_of(base_) : "";
    reply.cost = cost;
    co_return reply;
}

Task<http::Outcome> PeopleDataLabs::ask(const std::string& address) {
    while (Clock::now() < paused_until_) {
        co_await sleep_until(paused_until_, *halt_);
    }
    const std::string target = fmt::format(
        "/v5/person/enrich?profile={}&min_likelihood={}&required=experience&data_include=full_name%2Cexperience"
        "&titlecase=true",
        http::percent_encoded(address), terms_.min_likelihood);
    http::Request request{.method = "GET", .url = http::below(base_, target), .timeout = std::chrono::minutes(1)};
    request.headers["x-api-key"] = key_;  // In the query, it would be in every log on the way.
    co_return co_await client_->send(request);
}

ProfileReply PeopleDataLabs::reply_with(Match match) const {
    if (match.likelihood < terms_.min_likelihood) {
        return {.why_none = fmt::format("the match is too weak to use (likelihood {} of 10)", match.likelihood)};
    }
    return {.profile = std::move(match.person)};
}

}  // namespace rolecall
