#include "agent/claude/pace.hpp"

#include <algorithm>

namespace rolecall::claude {

Milliseconds Pace::patience() const {
    // An address that has never answered is more likely wrong than down.
    return has_met_api_ ? patience_ : patience_ / 6;
}

Clock::time_point Pace::deadline() const {
    return failing_since_ ? *failing_since_ + patience() : Clock::time_point::max();
}

void Pace::finish(const Verdict& verdict, Clock::time_point sent, Clock::time_point now, double chance) {
    --in_flight_;
    has_met_api_ = has_met_api_ || verdict.is_from_api;
    if (!verdict.asks_again()) {
        ++successes_;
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
    if (sent >= slowed_at_) {
        slowed_at_ = now;
        allowed_ = std::max(allowed_ / 2, 1);
        paused_until_ = std::max(paused_until_, now + verdict.delay.value_or(http::backoff(slowdowns_++, chance)));
    } else if (verdict.delay) {
        paused_until_ = std::max(paused_until_, now + *verdict.delay);
    }
}

}  // namespace rolecall::claude
