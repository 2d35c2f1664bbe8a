#include "web/uploads.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <ranges>

#include "agent/scripted_reader.hpp"
#include "base/text.hpp"
#include "web/kept_files.hpp"

namespace rolecall::web {
namespace {

constexpr std::size_t most_recent = 6;
constexpr std::size_t most_in_small_upload = 8;
/// A longer queue of single files is a bulk load too, whose cost is estimated before any of it is sent.
constexpr std::size_t most_urgent_unawaited = 32;

void report(std::string_view message) {
    fmt::print(stderr, "rolecall: {}\n", printable(message));
}

}  // namespace

Uploads::Uploads(const Workspace& workspace, const BatchOptions& options, std::uint64_t most_bytes)
    : workspace_(workspace), setup_{options, most_bytes} {
    check_ocr_language(options.ocr_language);
    const Services services(options.services, workspace);
    services.require_keys();
    setup_.reader = services.model().value_or(std::string(built_in_reader));
    setup_.enriches = services.request().enrich;
    // The pages say who reads uploads, so a later edit of the config must not bring in a model.
    setup_.batch.services.model = setup_.reader;
    setup_.batch.services.profile_file = services.request().profile_file;
    std::ranges::for_each(services.notices(), report);
    budget_left_ = services.budget();

    Store store(workspace);
    read(unread_uploads(store), {});
    worker_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

UploadProgress Uploads::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

std::vector<Text> Uploads::read(const std::vector<Input>& inputs, std::chrono::seconds timeout) {
    std::unique_lock lock(mutex_);
    const bool is_urgent =
        inputs.size() <= most_in_small_upload && (timeout.count() > 0 || urgent_.size() < most_urgent_unawaited);
    Jobs jobs;
    for (const auto& input : inputs) {
        jobs.push_back(std::make_shared<Job>(Job{input}));
        jobs.back()->input.is_urgent = is_urgent;
        (is_urgent ? urgent_ : waiting_).push_back(jobs.back());
    }
    progress_.total += jobs.size();
    progress_.stopped.reset();
    changed_.notify_all();
    // From the end, as an archive's results come in order.
    changed_.wait_for(lock, worker_.get_stop_token(), timeout, [&] {
        return progress_.stopped || std::ranges::all_of(std::views::reverse(jobs),
                                                        [](const auto& job) { return job->record_id.has_value(); });
    });
    std::vector<Text> ids;
    for (const auto& job : jobs) {
        ids.push_back(job->record_id);
    }
    return ids;
}

void Uploads::stop() {
    worker_.request_stop();
}

void Uploads::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto has_work = [&] { return !waiting_.empty() || !urgent_.empty(); };
    while (changed_.wait(lock, stop, [&] { return has_work() && !progress_.stopped; }) && !stop.stop_requested()) {
        // Urgent jobs get a run of their own, or an archive that is too dear to read would hold them up for good.
        const bool is_bulk = urgent_.empty();
        Jobs jobs = is_bulk ? std::exchange(waiting_, {}) : Jobs();
        lock.unlock();
        const Text stopped = run(jobs, stop);
        lock.lock();
        for (; !jobs.empty(); jobs.pop_back()) {
            if (const auto& job = jobs.back(); !job->record_id) {
                (job->input.is_urgent ? urgent_ : waiting_).push_front(job);
            }
        }
        if (stopped && has_work() && (!is_bulk || urgent_.empty())) {
            progress_.stopped = fmt::format(
                "Reading stopped: {} The files are kept, and are read with the next upload or when the server "
                "restarts.",
                *stopped);
            report(*progress_.stopped);
        }
        changed_.notify_all();
    }
}

Text Uploads::run(Jobs& jobs, const std::stop_token& stop) {
    std::vector<Input> inputs;
    inputs.reserve(jobs.size());
    std::map<const Input*, Job*> job_of;
    for (const auto& job : jobs) {
        job_of[&inputs.emplace_back(job->input)] = job.get();
    }
    const auto next_urgent = [&]() -> const Input* {
        const std::scoped_lock lock(mutex_);
        if (urgent_.empty()) {
            return nullptr;
        }
        Job& job = *jobs.emplace_back(std::move(urgent_.front()));
        urgent_.pop_front();
        job_of[&job.input] = &job;
        return &job.input;
    };
    BatchOptions options = setup_.batch;
    options.services.budget = budget_left_;
    const auto count_spending = [&](const Progress& progress) {
        if (const auto budget = options.services.budget) {
            budget_left_ = std::max<Nanodollars>(*budget - progress.budget_used, 0);
        }
    };
    const auto hand_over = [&](const BatchResult& result) {
        const std::scoped_lock lock(mutex_);
        job_of.at(result.input)->record_id = result.record.id;
        ++progress_.done;
        auto& recent = progress_.recent;
        std::erase(recent, result.record.id);
        recent.insert(recent.begin(), result.record.id);
        recent.resize(std::min(recent.size(), most_recent));
        changed_.notify_all();
    };
    try {
        const BatchEnd end = run_batch(workspace_, inputs, options, {hand_over, count_spending, next_urgent}, stop);
        count_spending(end.progress);
        std::ranges::for_each(end.notices, report);
        return end.stopped;
    } catch (const std::exception& error) {
        return valid_utf8(error.what());
    }
}

}  // namespace rolecall::web
