// How fast all conversations together may ask, and when to give up on the service. No I/O and no clock.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "agent/models/verdict.hpp"
#include "base/condition_variable.hpp"

namespace rolecall::claude {

/// A request that awaits its answer.
struct RequestInFlight {
    Clock::time_point sent;
    Milliseconds time_allowed{};  ///< That a sound service may need for it. Zero where the answer is a few words.
    bool may_compile_schema = false;

    bool operator==(const RequestInFlight&) const = default;
};

/// A 429 or 529 pauses everyone and halves the number of requests in flight; each success allows one more.
class RateLimiter {
public:
    RateLimiter(int most_in_flight, Milliseconds outage_timeout)
        : most_(most_in_flight), allowed_(most_in_flight), outage_timeout_(outage_timeout) {}

    bool may_send(Clock::time_point now) const { return now >= paused_until_ && std::ssize(in_flight_) < allowed_; }
    Clock::time_point paused_until() const { return paused_until_; }

    /// When the run should stop, unless something succeeds first. It counts from a failure, as one reply may rightly
    /// take minutes.
    Clock::time_point deadline() const;
    Milliseconds outage_timeout() const;

    /// When the run should stop because requests get no answer at all.
    Clock::time_point silence_deadline() const;
    bool has_requests_in_flight() const { return !in_flight_.empty(); }

    std::int64_t successes() const { return successes_; }

    void start(const RequestInFlight& pending) { in_flight_.push_back(pending); }
    void finish(const Verdict& verdict, const RequestInFlight& pending, Clock::time_point now, double chance);

    /// While a conversation waits to retry, the time counts from the last success of any other.
    void keep_counting(Clock::time_point now) { failing_since_ = failing_since_.value_or(now); }

    /// For a failure that was one conversation's own.
    void forgive() { failing_since_.reset(); }

private:
    int most_;
    int allowed_;
    Milliseconds outage_timeout_;
    std::vector<RequestInFlight> in_flight_;  ///< Oldest first.
    int slowdowns_ = 0;                       ///< Since the last success.
    std::int64_t successes_ = 0;
    bool has_met_api_ = false;
    Clock::time_point succeeded_at_;
    Clock::time_point slowed_at_;
    Clock::time_point paused_until_;
    std::optional<Clock::time_point> failing_since_;
};

}  // namespace rolecall::claude
