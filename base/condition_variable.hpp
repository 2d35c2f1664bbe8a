// How the coroutines of one run wait for each other, and how the run ends all waiting. For one thread.
#pragma once

#include <chrono>
#include <functional>
#include <list>
#include <stop_token>
#include <string>

#include "base/error.hpp"
#include "base/task.hpp"

namespace rolecall {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

/// The run's stop switch. The first reason given stands.
class Halt {
public:
    /// Gives the exception that every waiter now meets, for the caller to throw too.
    RunStopped stop(const std::string& reason);
    void throw_if_stopped() const;
    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::string reason_;
};

/// For coroutines: wait in a loop, until what you need is true.
class ConditionVariable {
public:
    explicit ConditionVariable(const Halt& halt) : halt_(&halt) {}

    /// Returns when woken or at `until`. Throws RunStopped once the run has stopped.
    Task<> wait(Clock::time_point until = Clock::time_point::max());

    /// In order of arrival.
    void notify_all();

    std::size_t waiting() const { return alarms_.size(); }

private:
    const Halt* halt_;
    std::list<std::function<void()>> alarms_;
};

Task<> sleep_until(Clock::time_point until, const Halt& halt);

/// Runs its action when it goes, as the holder of a turn or of money must, whichever way a coroutine ends.
class OnExit {
public:
    explicit OnExit(std::function<void()> action) : action_(std::move(action)) {}
    OnExit(const OnExit&) = delete;
    OnExit& operator=(const OnExit&) = delete;
    ~OnExit() { action_(); }

private:
    std::function<void()> action_;
};

}  // namespace rolecall
