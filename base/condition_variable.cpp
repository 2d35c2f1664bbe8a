#include "base/condition_variable.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace rolecall {

namespace asio = boost::asio;

RunStopped Halt::stop(const std::string& reason) {
    if (!source_.stop_requested()) {
        reason_ = reason;
        source_.request_stop();
    }
    return RunStopped{reason_};
}

void Halt::throw_if_stopped() const {
    if (source_.stop_requested()) {
        throw RunStopped(reason_);
    }
}

Task<> ConditionVariable::wait(Clock::time_point until) {
    halt_->throw_if_stopped();
    const auto executor = co_await asio::this_coro::executor;
    asio::steady_timer timer(executor, until);
    const auto alarm = alarms_.emplace(alarms_.end(), [&timer] { timer.cancel(); });
    const OnExit leave([&] { alarms_.erase(alarm); });
    const std::stop_callback on_stop(halt_->token(), *alarm);
    boost::system::error_code woken;
    co_await timer.async_wait(asio::redirect_error(asio::use_awaitable, woken));
    halt_->throw_if_stopped();
}

void ConditionVariable::notify_all() {
    for (const auto& alarm : alarms_) {
        alarm();
    }
}

Task<> sleep_until(Clock::time_point until, const Halt& halt) {
    ConditionVariable alone(halt);
    co_await alone.wait(until);
}

}  // namespace rolecall
