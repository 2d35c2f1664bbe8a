// Gathers the requests of one turn of all conversations into a Message Batch. The first conversation to need a batch
// sees it through, and the others wait for that one.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "agent/models/batch_service.hpp"
#include "agent/models/transport.hpp"
#include "base/budget.hpp"

namespace rolecall::claude {

class BatchTransport final : public Transport {
public:
    BatchTransport(Api& api, Budget& budget, const BatchFiles& files, Halt& halt);

    Task<Answer> send(const Job& job) override;

    /// Whether more conversations are about to begin, which a batch should wait for.
    std::function<bool()> more_coming = [] { return false; };

private:
    struct Batch;

    /// Null where the batch ended without it.
    Task<json::value> buy_result(const Job& job, const Ticket& ticket);
    std::shared_ptr<Batch> batch_for(const Ticket& ticket, std::string_view body);
    Task<> see_through(std::shared_ptr<Batch> batch);
    Task<> gather(Batch& batch);
    Task<> clear_ended_batches();

    Api* api_;
    Budget* budget_;
    const BatchFiles* files_;
    Halt* halt_;
    BatchService service_;
    std::vector<std::shared_ptr<Batch>> to_clear_;
    std::map<Ticket, std::shared_ptr<Batch>> inherited_;  ///< From earlier runs.
    std::shared_ptr<Batch> gathering_;
    int waiting_ = 0;
};

}  // namespace rolecall::claude
