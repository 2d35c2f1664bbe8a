// One thread for coroutines, and others for the work that blocks. It keeps Asio's bulk in one file.
#pragma once

#include <exception>
#include <functional>
#include <memory>

#include "base/task.hpp"
#include "pipeline/batch/crashes.hpp"

namespace rolecall {

enum class Urgency { immediate, urgent, usual };

class EventLoop {
public:
    explicit EventLoop(int workers);
    ~EventLoop();

    /// Until nothing is left to do.
    void run();

    /// The note is left if the program crashes in this task, or in the work that it gives to a worker.
    void spawn(Task<> task, std::function<void(std::exception_ptr)> on_end, std::shared_ptr<const CrashNote> note = {});
    /// The one call that another thread may make.
    void post(std::function<void()> work);

    /// In order of arrival, but the more urgent first.
    Task<> on_worker(std::function<void()> work, Urgency urgency);
    /// For short reads, which must not queue behind a page of OCR.
    Task<> on_disk_thread(std::function<void()> work);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rolecall
