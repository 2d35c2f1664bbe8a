#include "pipeline/batch/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <system_error>
#include <unordered_map>

#include "base/text.hpp"
#include "pipeline/batch/claims.hpp"
#include "pipeline/batch/estimate.hpp"
#include "pipeline/batch/extract_one.hpp"

namespace rolecall {
namespace {

using namespace std::chrono_literals;

/// How many finished records may wait behind a slow one for their turn to be handed over: some 30 MB.
constexpr std::size_t most_waiting = 2000;

/// Enough to keep every parser busy; offline, also to see a scan coming.
int parsed_ahead(const Batch& batch) {
    return batch.jobs * (batch.services.model() ? 2 : 16);
}

bool is_full_disk(const std::exception& failure) {
    const auto* system = dynamic_cast<const std::system_error*>(&failure);
    return system != nullptr &&
           (system->code().value() == ENOSPC || system->code().value() == EDQUOT || system->code().value() == EFBIG);
}

/// A runtime error is the machine's, and ends the run. Any other exception is a bug that this file brings out.
Task<BatchResult> extract_or_fail(Batch& batch, const Input& input, Identity identity) {
    try {
        co_return co_await extract_one(batch, input, identity);
    } catch (const std::runtime_error&) {
        throw;
    } catch (const std::exception& fault) {
        identity.failure = ParseFailure{ParseFault::parser_crashed,
                                        fmt::format("rolecall had an internal error: {}.", valid_utf8(fault.what()))};
    }
    co_return co_await extract_one(batch, input, identity);
}

/// Hashes the inputs in order and starts a coroutine for each, as far as there is room.
class Runner {
public:
    Runner(Batch& batch, std::span<const Input> inputs, const BatchEvents& events)
        : batch_(batch), inputs_(inputs), events_(events), claims_(batch.workspace.root() / "claims") {
        end_.progress.total = inputs.size();
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            for (const auto& id : external_ids_of(inputs[index].receipts)) {
                inputs_by_id_[id].push_back(index);
            }
        }
    }

    BatchEnd run(const std::stop_token& stop) {
        const std::stop_callback on_stop(stop, [this] {
            batch_.stop.request_stop();
            batch_.loop.post([this] { abort("interrupted."); });
        });
        batch_.services.gather_while(
            [this] { return batch_.preparing > 0 && batch_.reading < batch_.services.concurrency(); });
        batch_.loop.spawn(dispatch_urgent(), [this](const std::exception_ptr& error) { note(error); });
        spawn(dispatch());
        batch_.loop.spawn(report_progress(), [this](const std::exception_ptr& error) { note(error); });
        batch_.loop.run();
        for (auto& [id, original] : originals_) {
            original.copies.store_the_rest(batch_);
        }
        if (error_) {
            std::rethrow_exception(error_);
        }
        for (const auto& [index, result] : finished_) {
            events_.on_result(result);
        }
        if (end_.progress.done == end_.progress.total) {
            end_.stopped.reset();
        }
        count_spending();
        std::ranges::copy(batch_.services.notices(), std::back_inserter(end_.notices));
        return end_;
    }

private:
    /// The first input of this run with some bytes.
    struct Original {
        Copies copies;
        bool has_ended = false;
        bool is_new_failure = false;
    };

    void count_spending() {
        end_.progress.spent = batch_.services.spent();
        end_.progress.budget_used = batch_.services.budget_used();
    }

    void spawn(Task<> task, std::shared_ptr<const CrashNote> crash_note = {}) {
        ++running_;
        const auto on_end = [this](const std::exception_ptr& error) {
            note(error);
            if (--running_ == 0) {
                batch_.services.close();
            }
            batch_.room.notify_all();
        };
        batch_.loop.spawn(std::move(task), on_end, std::move(crash_note));
    }

    /// Conversations under way go on after a RunStopped: what they have cost would otherwise be lost.
    void note(const std::exception_ptr& error) {
        try {
            if (error) {
                std::rethrow_exception(error);
            }
        } catch (const RunStopped& stopped) {
            close(batch_.stop.stop_requested() ? "interrupted." : stopped.what());
        } catch (const std::exception& failure) {
            if (is_full_disk(failure)) {
                close(fmt::format("{}. Make room on the workspace's disk.", failure.what()));
                return;
            }
            error_ = error_ ? error_ : error;
            abort(failure.what());
        }
    }

    void close(const std::string& reason) {
        end_.stopped = end_.stopped.value_or(reason);
        batch_.closing.stop(reason);
    }

    void abort(const std::string& reason) {
        close(reason);
        batch_.stop.request_stop();
        batch_.services.stop(reason);
    }

    bool has_room() const {
        return running_ <= batch_.services.concurrency() + parsed_ahead(batch_) && finished_.size() < most_waiting;
    }

    Task<> dispatch() {
        for (const Input& input : inputs_) {
            while (!has_room()) {
                co_await batch_.room.wait();
            }
            co_await start(input);
        }
    }

    Task<> dispatch_urgent() {
        while (events_.next_urgent) {
            const Input* input = urgent_running_ < batch_.services.concurrency() ? events_.next_urgent() : nullptr;
            if (input != nullptr) {
                ++urgent_running_;
                ++end_.progress.total;
                spawn(start(*input));
            } else if (running_ > 0) {
                co_await batch_.room.wait(Clock::now() + 50ms);
            } else {
                break;
            }
        }
    }

    Task<> start(const Input& input) {
        batch_.closing.throw_if_stopped();
        const OnExit preparing = counted_in(batch_.preparing);
        Identity identity;
        const std::function<void()> work = [&] { identity = batch_.files.identify(input); };
        co_await batch_.loop.on_disk_thread(work);
        const auto [entry, is_first] = originals_.try_emplace(identity.id, Original{Copies(input)});
        Original& original = entry->second;
        if (is_first && batch_.options.replaces_ids) {
            co_await replace_ids(input, identity.id);
        }
        if (is_first || !batch_.options.keeps_records) {
            spawn(extract(input, identity, original), batch_.files.crashes().note_for(identity.id, input.place.path));
        } else {
            spawn(copy(input, identity.id, original));
        }
    }

    /// An id that the manifest gives to a copy of the file stays: to drop it and add it again would make the CV that
    /// candidate's newest.
    Task<> replace_ids(const Input& input, std::string id) {
        const Receipts known = batch_.store.receipts(id);
        if (known.empty() || std::ranges::all_of(input.receipts, &Receipt::is_from_mail)) {
            co_return;
        }
        Receipts kept = input.receipts;
        const auto is_copy = [&](std::size_t other) { return batch_.files.identify(inputs_[other]).id == id; };
        const std::function<void()> work = [&] {
            for (const auto& old : external_ids_of(known)) {
                const auto listed = inputs_by_id_.find(old);
                if (listed != inputs_by_id_.end() &&
                    std::ranges::count(input.receipts, old, &Receipt::external_id) == 0 &&
                    std::ranges::any_of(listed->second, is_copy)) {
                    kept.push_back({old});
                }
            }
        };
        co_await batch_.loop.on_disk_thread(work);
        batch_.store.admit({id, input.place, batch_.began, kept, true});
    }

    Task<> extract(const Input& input, Identity identity, Original& original) {
        // The holder may be paused, as behind a pager. Unless money is at stake, reading twice beats waiting.
        const auto timeout = batch_.may_bill() ? Clock::time_point::max() : Clock::now() + 5s;
        while (!claims_.take(identity.id) && Clock::now() < timeout) {
            co_await batch_.room.wait(Clock::now() + 50ms);
        }
        BatchResult result = co_await extract_or_fail(batch_, input, identity);
        claims_.release(identity.id);
        original.has_ended = true;
        original.is_new_failure = result.is_new_failure;
        finish(input, std::move(result));
    }

    Task<> copy(const Input& input, std::string id, Original& original) {
        while (!original.has_ended) {
            co_await batch_.room.wait();
        }
        BatchResult result = original.copies.add(batch_, input, id);
        result.is_new_failure = result.is_new_failure || original.is_new_failure;
        finish(input, std::move(result));
    }

    /// An older CV of the same candidate may yet send this one to review, so its result waits for those that are near.
    std::vector<std::size_t> later_cvs_of_candidate(std::size_t index) const {
        std::vector<std::size_t> later;
        for (const auto& id : external_ids_of(inputs_[index].receipts)) {
            const auto& all = inputs_by_id_.at(id);
            later.insert(later.end(), std::ranges::upper_bound(all, index),
                         std::ranges::upper_bound(all, index + most_waiting / 2));
        }
        return later;
    }

    BatchResult with_current_flags(BatchResult result) {
        const auto has_other_cvs = [&](const std::string& id) { return inputs_by_id_.at(id).size() > 1; };
        if (result.record.status != Status::failed &&
            std::ranges::any_of(external_ids_of(result.input->receipts), has_other_cvs)) {
            auto stored = batch_.store.load(result.record.id);
            // A flag points at a role by its place, which a reviewer may have changed meanwhile.
            if (stored && stored->record.roles == result.record.roles) {
                result.record.flags = std::move(stored->record.flags);
                result.record.status = stored->record.status;
            }
        }
        return result;
    }

    void hand_over(const BatchResult& result) {
        try {
            events_.on_result(result);
        } catch (...) {
            error_ = std::current_exception();  // Even for the last result, which leaves no input undone.
            throw;
        }
    }

    void finish(const Input& input, BatchResult result) {
        ++end_.progress.done;
        end_.progress.read += result.origin == RecordOrigin::read ? 1 : 0;
        if (input.is_urgent) {
            --urgent_running_;
            hand_over(result);
            return;
        }
        finished_.emplace(static_cast<std::size_t>(&input - inputs_.data()), std::move(result));
        for (; !error_ && finished_.contains(next_); ++next_) {
            const auto later = later_cvs_of_candidate(next_);
            if (!std::ranges::all_of(later, [&](std::size_t other) { return finished_.contains(other); })) {
                return;
            }
            hand_over(with_current_flags(std::move(finished_.extract(next_).mapped())));
        }
    }

    Task<> report_progress() {
        auto due = Clock::now();
        while (events_.on_progress && running_ > 0) {
            if (const auto now = Clock::now(); now >= due) {
                due = now + 200ms;
                count_spending();
                events_.on_progress(end_.progress);
            }
            co_await batch_.room.wait(due);
        }
    }

    Batch& batch_;
    std::span<const Input> inputs_;
    const BatchEvents& events_;
    Claims claims_;
    std::unordered_map<std::string, Original> originals_;
    std::unordered_map<std::string, std::vector<std::size_t>> inputs_by_id_;
    std::map<std::size_t, BatchResult> finished_;
    std::size_t next_ = 0;  ///< The input whose result is handed over next.
    int running_ = 0;
    int urgent_running_ = 0;
    BatchEnd end_;
    std::exception_ptr error_;
};

}  // namespace

BatchEnd run_batch(const Workspace& workspace, std::span<const Input> inputs, const BatchOptions& options,
                   const BatchEvents& events, const std::stop_token& stop) {
    Batch batch(workspace, inputs, options);
    batch.services.require_keys();
    sweep_scratch(workspace.scratch());
    require_budget_if_dear(batch, inputs, stop);
    if (batch.forced_command) {
        batch.store.begin_forced_run(*batch.forced_command, batch.began);
    }
    auto end = Runner(batch, inputs, events).run(stop);
    if (batch.forced_command && !end.stopped) {
        batch.store.end_forced_run(*batch.forced_command);
    }
    return end;
}

}  // namespace rolecall
