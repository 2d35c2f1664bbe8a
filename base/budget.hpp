// What a run may spend. A request holds the most that it can cost before it is sent, so that those in flight cannot
// overshoot. A CV holds enough to finish before it starts, so that the money does not run out with many half read.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "base/condition_variable.hpp"
#include "base/money.hpp"

namespace rolecall {

class Budget {
public:
    /// Money held for one request. Left unsettled, as when the answer is lost, it counts against the limit whole:
    /// the request may have been billed.
    class Hold {
    public:
        Hold(Budget& budget, std::string record_id, Nanodollars amount)
            : budget_(&budget), record_id_(std::move(record_id)), amount_(amount) {}
        Hold(Hold&& other) noexcept
            : budget_(std::exchange(other.budget_, nullptr)),
              record_id_(std::move(other.record_id_)),
              amount_(other.amount_) {}
        ~Hold();

        /// With what was billed. An unknown cost counts as the whole hold.
        void settle(Cost cost);

    private:
        Budget* budget_ = nullptr;
        std::string record_id_;
        Nanodollars amount_ = 0;
    };

    Budget(std::optional<Nanodollars> limit, const Halt& halt) : limit_(limit), changed_(halt) {}

    /// Sets money aside for one CV's requests, until `close_account`. Waits and throws as `hold` does.
    /// `headroom` must stay free beside it, for a dearer request that any CV may come to need, if the limit allows one.
    Task<> open_account(std::string record_id, Nanodollars amount, Nanodollars headroom = 0);
    void close_account(const std::string& record_id);

    /// Draws on the CV's account, or waits for others to settle. Throws RunStopped where the amount can never fit.
    Task<Hold> hold(std::string record_id, Nanodollars amount);

    /// As the services reported it.
    Cost spent() const { return spent_; }
    Nanodollars gone() const { return gone_; }

    std::size_t waiting() const { return changed_.waiting(); }

private:
    Task<> take(Nanodollars amount, Nanodollars headroom = 0);
    void release(const std::string& record_id, Nanodollars held, Nanodollars charged);

    std::optional<Nanodollars> limit_;
    ConditionVariable changed_;
    Cost spent_ = 0;
    Nanodollars gone_ = 0;  ///< Spent, or perhaps spent.
    Nanodollars held_ = 0;  ///< By requests and in accounts.
    std::map<std::string, Nanodollars> accounts_;
};

}  // namespace rolecall
