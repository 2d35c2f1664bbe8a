#include "agent/models/pace.hpp"

#include <algorithm>

namespace rolecall::claude {

Milliseconds Pace::patience() const {
    // An address that has never answered is more likely wrong than down.
    return has_met_api_ ? patience_ : patience_ / 6;
}

Clock::time_point Pace::deadline() const {
    return failing_since_ ? *failing_since_ + patience() : Clock::time_point::max();
}

Clock::time_point Pace::silence_deadline() const {
    // One long wait says nothing of the service, unless the answer is a short one or others have failed.
    const bool is_first_excused = has_flights() && flights_.front().time_allowed.count() > 0 && !failing_since_;
    const std::size_t witness = is_first_excused ? 1 : 0;
    if (witness >= flights_.size()) {
        return Clock::time_point::max();
    }
    auto deadline = std::max(flights_[witness].sent, succeeded_at_) + patience_;
    for (const auto& flight : flights_) {
        deadline = std::max(deadline, flight.sent + flight.time_allowed);
        // The service may take 180 s to compile a strict schema: at the usual patience, this allows it 240.
        if (flight.may_compile_schema) {
            deadline = std::max(deadline, flight.sent + 2 * patience_);
        }
    }
    return deadline;
}

void Pace::finish(const Verdict& verdict, const Flight& flight, Clock::time_point now, double chance) {
    flights_.erase(std::ranges::find(flights_, flight));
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
    if (verdict.decision != Decision::slow_down) {
        return;
    }
    // Requests that were already on their way tell of the same overload, and do not halve the pace again.
    if (flight.sent >= slowed_at_) {
        slowed_at_ = now;
        allowed_ = std::max(allowed_ / 2, 1);
        paused_until_ = std::max(paused_until_, now + verdict.delay.value_or(http::backoff(slowdowns_++, chance)));
    } else if (verdict.delay) {
        paused_until_ = std::max(paused_until_, now + *verdict.delay);
    }
}

}  // namespace rolecall::claude
