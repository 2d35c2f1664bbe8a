// The queue of uploaded CVs, and the thread that reads them. A small upload goes ahead of archives, and joins the run
// that is reading one.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "pipeline/batch/run.hpp"
#include "store/store.hpp"

namespace rolecall::web {

struct UploadSetup {
    BatchOptions batch{};
    std::uint64_t most_bytes = 0;  ///< Of one upload.
    std::string reader{};          ///< "built-in", or the model as it was asked for.
    bool enriches = false;         ///< Through a provider, and not from a file alone.
};

/// Counts from when the server started.
struct UploadProgress {
    std::size_t total = 0;
    std::size_t done = 0;
    Text stopped{};                     ///< Why the rest wait.
    std::vector<std::string> recent{};  ///< The ids of the latest records, newest first.
};

class Uploads {
public:
    /// Takes up what an earlier server left unread. Throws Error for services that cannot be used.
    Uploads(const Workspace& workspace, const BatchOptions& options, std::uint64_t most_bytes);

    const UploadSetup& setup() const { return setup_; }
    UploadProgress progress() const;

    /// Queues the inputs, and waits that long at most. Gives the record's id for each that has been read.
    std::vector<Text> read(const std::vector<Input>& inputs, std::chrono::seconds timeout);

    /// Ends the run under way, and every wait. What is unread stays in the workspace.
    void stop();

private:
    struct Job {
        Input input;
        Text record_id{};
    };
    using Jobs = std::deque<std::shared_ptr<Job>>;

    void work(const std::stop_token& stop);
    /// Adds the urgent jobs that it takes up to `jobs`. Gives the reason where some were not read.
    Text run(Jobs& jobs, const std::stop_token& stop);

    const Workspace& workspace_;
    UploadSetup setup_;
    std::optional<Nanodollars> budget_left_;  ///< The budget is for the server's life, and not for each run.
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    Jobs waiting_;
    Jobs urgent_;
    UploadProgress progress_;
    std::jthread worker_;
};

}  // namespace rolecall::web
