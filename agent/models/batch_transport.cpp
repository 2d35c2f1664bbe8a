#include "agent/models/batch_transport.hpp"

#include <fmt/core.h>

#include <ctime>

#include "agent/models/messages/message.hpp"
#include "base/hash.hpp"

namespace rolecall::claude {
namespace {

/// The service takes 256 MB and 100,000 requests, which at over a kilobyte each cannot be reached in this.
constexpr std::size_t max_batch_bytes = 64 << 20;
constexpr int max_batches_per_request = 4;
constexpr Milliseconds glance(200);
constexpr auto longest_lull = std::chrono::minutes(1);

Verdict judge_result(const json::value& result, const Host& host) {
    const std::string type = string_at(result, "/type");
    if (type == "succeeded" && json_at(result, "/message/content").is_array()) {
        return {};
    }
    if (type == "errored") {
        return judge_batch_error(json_at(result, "/error"), host);
    }
    if (type == "canceled") {
        return {.action = Action::stop, .reason = "someone cancelled the Message Batch"};
    }
    return {
        .action = Action::retry,
        .reason = type == "expired" ? "the request expired in its batch" : "the batch has no result for the request"};
}

}  // namespace

struct BatchTransport::Batch {
    Batch(Manifest listed, const Halt& halt) : manifest(std::move(listed)), done(halt) {}

    Manifest manifest;
    std::vector<std::string_view> bodies;  ///< Of the waiting conversations; none in a batch of an earlier run.
    std::size_t bytes = 0;
    bool is_led = false;
    bool is_done = false;
    ConditionVariable done;
};

BatchTransport::BatchTransport(Api& api, Budget& budget, const BatchFiles& files, Halt& halt)
    : api_(&api), budget_(&budget), files_(&files), halt_(&halt), service_(api, files, halt) {
    for (auto& manifest : files.manifests()) {
        const auto batch = to_clear_.emplace_back(std::make_shared<Batch>(std::move(manifest), halt));
        for (const auto& ticket : batch->manifest.tickets) {
            inherited_[ticket] = batch;
        }
    }
}

Task<Answer> BatchTransport::send(const Job& job) {
    co_await clear_ended_batches();
    const Ticket ticket{job.record_id, sha256_hex(fmt::format("{} {}", job.request.number, job.request.body))};
    trace_request(job, service_.url(), job.request.body);
    for (int batches = 1;; ++batches) {
        json::value kept = files_->result(ticket).value_or(nullptr);
        const bool is_resumed = !kept.is_null();
        if (!is_resumed) {
            kept = co_await buy_result(job, ticket);
        }
        const json::value& result = json_at(kept, "/result");
        if (!result.is_null()) {
            job.trace.add("response",
                          {{"batch_id", json_at(kept, "/batch_id")}, {"resumed", is_resumed}, {"body", result}});
        }
        const Verdict verdict = judge_result(result, api_->host());
        if (verdict.action == Action::use) {
            const json::value& message = json_at(result, "/message");
            co_return Answer{message, cost_of_message(job.model, message, Delivery::batch)};
        }
        files_->drop_result(ticket);
        if (!verdict.asks_again() || batches == max_batches_per_request) {
            co_return refused(job, verdict, *api_);
        }
        job.trace.add("retry", {{"reason", verdict.reason}, {"requeued", true}});
    }
}

Task<json::value> BatchTransport::buy_result(const Job& job, const Ticket& ticket) {
    const Nanodollars most = job.request.most.value_or(0);
    Budget::Hold hold = co_await budget_->hold(job.record_id, most);
    ++waiting_;
    const OnExit stop_waiting([&] { --waiting_; });
    // While this waited for money, another conversation may have read the batch that it was in.
    if (!files_->result(ticket)) {
        const auto batch = batch_for(ticket, job.request.body);
        co_await see_through(batch);
    }
    json::value kept = files_->result(ticket).value_or(nullptr);
    const json::value& message = json_at(kept, "/result/message");
    hold.settle(message.is_null() ? Cost(0) : cost_of_message(job.model, message, Delivery::batch));
    co_return kept;
}

std::shared_ptr<BatchTransport::Batch> BatchTransport::batch_for(const Ticket& ticket, std::string_view body) {
    if (const auto earlier = inherited_.extract(ticket); earlier && !earlier.mapped()->is_done) {
        return earlier.mapped();
    }
    if (!gathering_ || gathering_->bytes + body.size() > max_batch_bytes) {
        gathering_ = std::make_shared<Batch>(Manifest{.name = random_hex(12)}, *halt_);
    }
    gathering_->manifest.tickets.push_back(ticket);
    gathering_->bodies.push_back(body);
    gathering_->bytes += body.size();
    return gathering_;
}

Task<> BatchTransport::see_through(std::shared_ptr<Batch> batch) {
    if (std::exchange(batch->is_led, true)) {
        while (!batch->is_done) {
            co_await batch->done.wait();
        }
        co_return;
    }
    try {
        if (batch->bodies.empty()) {
            co_await service_.resume(batch->manifest);
        } else {
            co_await gather(*batch);
            batch->manifest.created_at = std::time(nullptr);
            co_await service_.run(batch->manifest, batch->bodies);
        }
    } catch (const std::exception& error) {
        throw api_->stop_run(error.what());  // Or the others would wait for ever.
    }
    batch->is_done = true;
    batch->done.notify_all();
}

/// Until no one else can join. One left out would cost the run a whole round of waiting.
Task<> BatchTransport::gather(Batch& batch) {
    auto last_arrival = Clock::now();
    while (gathering_.get() == &batch) {
        const std::size_t size = batch.bodies.size();
        co_await sleep_until(Clock::now() + glance, *halt_);
        if (batch.bodies.size() > size) {
            last_arrival = Clock::now();
            continue;
        }
        const bool all_wait = waiting_ + static_cast<int>(budget_->waiting()) >= conversations && !more_coming();
        if (gathering_.get() == &batch && (all_wait || Clock::now() - last_arrival > longest_lull)) {
            gathering_.reset();
        }
    }
}

/// An earlier run's batch is read and deleted even if no conversation comes back for it.
Task<> BatchTransport::clear_ended_batches() {
    const auto batches = std::exchange(to_clear_, {});
    for (const auto& batch : batches) {
        const bool is_over = co_await service_.is_over(batch->manifest);
        if (is_over) {
            co_await see_through(batch);
        }
    }
}

}  // namespace rolecall::claude
