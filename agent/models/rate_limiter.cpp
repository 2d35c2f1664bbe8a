#include "agent/models/rate_limiter.hpp"

#include <algorithm>

namespace rolecall::claude {

Milliseconds RateLimiter::outage_timeout() const {
    // An address that has never answered is more likely wrong than down.
    return has_met_api_ ? outage_timeout_ : outage_timeout_ / 6;
}

Clock::time_point RateLimiter::deadline() const {
    return failing_since_ ? *failing_since_ + outage_timeout() : Clock::time_point::max();
}

Clock::time_point RateLimiter::silence_deadline() const {
    // One long wait says nothing of the service, unless the answer is a short one or others have failed.
    const bool is_first_excused =
        has_requests_in_flight() && in_flight_.front().time_allowed.count() > 0 && !failing_since_;
    const std::size_t oldest = is_first_excused ? 1 : 0;
    if (oldest >= in_flight_.size()) {
        return Clock::time_point::max();
    }
    auto deadline = std::max(in_flight_[oldest].sent, succeeded_at_) + outage_timeout_;
    for (const auto& pending : in_flight_) {
        deadline = std::max(deadline, pending.sent + pending.time_allowed);
        // The service may take 180 s to compile a strict schema: at the usual outage timeout, this allows it 240.
        if (pending.may_compile_schema) {
            deadline = std::max(deadline, pending.sent + 2 * outage_timeout_);
        }
    }
    return deadline;
}

void RateLimiter::finish(const Verdict& verdict, const RequestInFlight& pending, Clock::time_point now, double chance) {
    in_flight_.erase(std::ranges::find(in_flight_, pending));
    has_met_api_ = has_met_api_ || verdict.is_from_api;
    if (!verdict.asks_again()) {
        ++successes_;
        succeeded_at_ = now;
        slowdowns_ = 0;
        allowed_ = std::min(allowed_ + 1, most_);
        failing_since_.reset();
        return;
    }
    keep_counting(now);
    if (verdict.action != Action::slow_down) {
        return;
    }
    // Requests that were already on their way tell of the same overload, and do not halve the limit again.
    if (pending.sent >= slowed_at_) {
        slowed_at_ = now;
        allowed_ = std::max(allowed_ / 2, 1);
        paused_until_ = std::max(paused_until_, now + verdict.delay.value_or(http::backoff(slowdowns_++, chance)));
    } else if (verdict.delay) {
        paused_until_ = std::max(paused_until_, now + *verdict.delay);
    }
}

}  // namespace rolecall::claude
