// How fast all conversations together may ask, and when to give up on the service. No I/O and no clock.
#pragma once

#include <cstdint>
#include <optional>

#include "agent/claude/verdict.hpp"
#include "base/waiting_room.hpp"

namespace rolecall::claude {

/// A 429 or 529 pauses everyone and halves the number of requests in flight; each success allows one more.
class Pace {
public:
    Pace(int most_in_flight, Milliseconds patience)
        : most_(most_in_flight), allowed_(most_in_flight), patience_(patience) {}

    bool may_send(Clock::time_point now) const { return now >= paused_until_ && in_flight_ < allowed_; }
    Clock::time_point paused_until() const { return paused_until_; }

    /// When the run should stop, unless something succeeds first. It counts from a failure, as one reply may rightly
    /// take minutes.
    Clock::time_point deadline() const;
    Milliseconds patience() const;

    std::int64_t successes() const { return successes_; }

    void start() { ++in_flight_; }
    void finish(const Verdict& verdict, Clock::time_point sent, Clock::time_point now, double chance);

    /// While a conversation waits to retry, the time counts from the last success of any other.
    void keep_counting(Clock::time_point now) { failing_since_ = failing_since_.value_or(now); }

    /// For a failure that was one conversation's own.
    void forgive() { failing_since_.reset(); }

private:
    int most_;
    int allowed_;
    Milliseconds patience_;
    int in_flight_ = 0;
    int slowdowns_ = 0;  ///< Since the last success.
    std::int64_t successes_ = 0;
    bool has_met_api_ = false;
    Clock::time_point slowed_at_;
    Clock::time_point paused_until_;
    std::optional<Clock::time_point> failing_since_;
};

}  // namespace rolecall::claude
