// One request to the host for each reply, with retries.
#pragma once

#include <map>
#include <string>

#include "agent/models/transport.hpp"
#include "base/budget.hpp"

namespace rolecall::claude {

class DirectTransport final : public Transport {
public:
    DirectTransport(Api& api, Budget& budget, const Halt& halt) : api_(&api), budget_(&budget), warmed_up_(halt) {}

    Task<Answer> send(const Job& job) override;

private:
    /// What this run has learnt of a model.
    struct ModelState {
        Clock::time_point warm_until;     ///< The shared prompt is in its cache.
        Clock::time_point warming_until;  ///< One request is ahead, to put it there.
        Nanodollars dearest = 0;          ///< Of the requests that cost more than they should have been able to.
    };

    /// True for the request that goes ahead.
    Task<bool> wait_for_warm_cache(const Model& model);
    Task<Answer> try_once(const Job& job, const Call& call, bool is_first);

    Api* api_;
    Budget* budget_;
    ConditionVariable warmed_up_;
    std::map<std::string, ModelState> models_;
};

}  // namespace rolecall::claude
