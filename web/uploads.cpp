#include "web/uploads.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "agent/scripted_reader.hpp"
#include "base/text.hpp"
#include "web/kept_files.hpp"

namespace rolecall::web {
namespace {

constexpr std::size_t most_recent = 6;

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
    const std::lock_guard lock(mutex_);
    return progress_;
}

std::vector<Text> Uploads::read(const std::vector<Input>& inputs, std::chrono::seconds patience) {
    Jobs jobs;
    for (const auto& input : inputs) {
        jobs.push_back(std::make_shared<Job>(Job{input}));
    }
    std::unique_lock lock(mutex_);
    progress_.total += jobs.size();
    progress_.stopped.reset();
    waiting_.insert(waiting_.end(), jobs.begin(), jobs.end());
    changed_.notify_all();
    // Results come in order.
    changed_.wait_for(lock, worker_.get_stop_token(), patience,
                      [&] { return jobs.empty() || jobs.back()->record_id || progress_.stopped; });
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
    while (changed_.wait(lock, stop, [&] { return !waiting_.empty() && !progress_.stopped; }) &&
           !stop.stop_requested()) {
        Jobs jobs = std::exchange(waiting_, {});
        lock.unlock();
        const Text stopped = run(jobs, stop);
        lock.lock();
        std::erase_if(jobs, [](const auto& job) { return job->record_id.has_value(); });
        waiting_.insert(waiting_.begin(), jobs.begin(), jobs.end());
        if (!jobs.empty()) {
            progress_.stopped = fmt::format(
                "Reading stopped: {} The files are kept, and are read with the next upload or when the server "
                "restarts.",
                stopped.value_or(""));
            report(*progress_.stopped);
        }
        changed_.notify_all();
    }
}

Text Uploads::run(const Jobs& jobs, const std::stop_token& stop) {
    std::vector<Input> inputs;
    for (const auto& job : jobs) {
        inputs.push_back(job->input);
    }
    BatchOptions options = setup_.batch;
    options.services.budget = budget_left_;
    const auto count_spending = [&](const Progress& progress) {
        if (const auto budget = options.services.budget) {
            budget_left_ = std::max<Nanodollars>(*budget - progress.budget_used, 0);
        }
    };
    const auto hand_over = [&](const BatchResult& result) {
        const std::lock_guard lock(mutex_);
        jobs.at(result.input - inputs.data())->record_id = result.record.id;
        ++progress_.done;
        auto& recent = progress_.recent;
        std::erase(recent, result.record.id);
        recent.insert(recent.begin(), result.record.id);
        recent.resize(std::min(recent.size(), most_recent));
        changed_.notify_all();
    };
    try {
        const BatchEnd end = run_batch(workspace_, inputs, options, {hand_over, count_spending}, stop);
        count_spending(end.progress);
        std::ranges::for_each(end.notices, report);
        return end.stopped;
    } catch (const std::exception& error) {
        return valid_utf8(error.what());
    }
}

}  // namespace rolecall::web
