#include "base/budget.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rolecall {

Budget::Hold::~Hold() {
    if (budget_ != nullptr) {
        budget_->release(record_id_, amount_, amount_);
    }
}

void Budget::Hold::settle(Cost cost) {
    budget_->spent_ = add_costs(budget_->spent_, cost);
    std::exchange(budget_, nullptr)->release(record_id_, amount_, cost.value_or(amount_));
}

Task<> Budget::open_account(std::string record_id, Nanodollars amount, Nanodollars headroom) {
    co_await take(amount, limit_ && amount + headroom <= *limit_ ? headroom : 0);
    accounts_[record_id] += amount;
}

void Budget::close_account(const std::string& record_id) {
    if (const auto account = accounts_.extract(record_id)) {
        held_ -= account.mapped();
        changed_.notify_all();
    }
}

Task<Budget::Hold> Budget::hold(std::string record_id, Nanodollars amount) {
    if (const auto account = accounts_.find(record_id); account != accounts_.end()) {
        // A bill beyond its hold may have eaten into the money that was set aside.
        if (account->second >= amount && (!limit_ || gone_ + held_ <= *limit_)) {
            account->second -= amount;
            co_return Hold(*this, std::move(record_id), amount);
        }
        // No one waits while holding money, so no two can wait for each other's.
        held_ -= std::exchange(account->second, 0);
        changed_.notify_all();
    }
    co_await take(amount);
    co_return Hold(*this, std::move(record_id), amount);
}

void Budget::release(const std::string& record_id, Nanodollars held, Nanodollars charged) {
    gone_ += charged;
    held_ -= held;
    if (const auto account = accounts_.find(record_id); account != accounts_.end()) {
        const Nanodollars change = std::max<Nanodollars>(held - charged, 0);
        account->second += change;
        held_ += change;
    }
    changed_.notify_all();
}

Task<> Budget::take(Nanodollars amount, Nanodollars headroom) {
    while (limit_ && gone_ + held_ + amount + headroom > *limit_) {
        if (held_ == 0) {
            throw RunStopped(fmt::format(
                "the budget of ${:g} has ${:.4f} left, and going on could take ${:.4f}. {}", in_dollars(*limit_),
                in_dollars(std::max<Nanodollars>(*limit_ - gone_, 0)), in_dollars(amount + headroom),
                amount > *limit_ ? "Raise --budget." : "The budget applies to each run separately."));
        }
        co_await changed_.wait();
    }
    held_ += amount;
}

}  // namespace rolecall
