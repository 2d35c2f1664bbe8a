#include "pipeline/batch/event_loop.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <map>
#include <mutex>

namespace rolecall {
namespace {

namespace asio = boost::asio;

Task<> as_task(std::function<void()> work) {
    work();
    co_return;
}

/// An executor that puts a task's note in place each time that the task goes on, as many take turns on one thread.
template <class Inner>
struct NotingExecutor {
    Inner inner;
    std::shared_ptr<const CrashNote> note;

    bool operator==(const NotingExecutor&) const = default;

    template <class Property>
    auto query(const Property& property) const -> decltype(asio::query(inner, property)) {
        return asio::query(inner, property);
    }

    template <class Property>
    auto require(const Property& property) const
        -> NotingExecutor<std::decay_t<decltype(asio::require(inner, property))>> {
        return {asio::require(inner, property), note};
    }

    template <class Work>
    void execute(Work work) const {
        inner.execute([own = note, work = std::move(work)]() mutable {
            const NoteOnCrash noted(own.get());
            work();
        });
    }
};

}  // namespace

struct EventLoop::State {
    explicit State(int count) : workers(static_cast<std::size_t>(count)) {}

    void enqueue(Urgency urgency, std::function<void()> work) {
        const std::scoped_lock lock(mutex);
        queue.emplace(urgency, std::move(work));
        asio::post(workers, [this] { take_next()(); });
    }

    std::function<void()> take_next() {
        const std::scoped_lock lock(mutex);
        return std::move(queue.extract(queue.begin()).mapped());
    }

    std::mutex mutex;
    std::multimap<Urgency, std::function<void()>> queue;
    asio::io_context context{1};
    asio::thread_pool workers;
    asio::thread_pool disk{1};
};

EventLoop::EventLoop(int workers) : state_(std::make_unique<State>(workers)) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
    state_->context.run();
}

void EventLoop::spawn(Task<> task, std::function<void(std::exception_ptr)> on_end,
                      std::shared_ptr<const CrashNote> note) {
    const NotingExecutor<asio::io_context::executor_type> executor{state_->context.get_executor(), std::move(note)};
    asio::co_spawn(asio::any_io_executor(executor), std::move(task), std::move(on_end));
}

void EventLoop::post(std::function<void()> work) {
    asio::post(state_->context, std::move(work));
}

Task<> EventLoop::on_worker(std::function<void()> work, Urgency urgency) {
    asio::steady_timer done(state_->context, asio::steady_timer::time_point::max());
    std::exception_ptr error;
    const CrashNote* note = NoteOnCrash::current();
    state_->enqueue(urgency, [&] {
        try {
            const NoteOnCrash noted(note);
            work();
        } catch (...) {
            error = std::current_exception();
        }
        post([&done] { done.cancel(); });
    });
    boost::system::error_code cancelled;
    auto token = asio::redirect_error(asio::use_awaitable, cancelled);
    co_await done.async_wait(token);
    if (error) {
        std::rethrow_exception(error);
    }
}

Task<> EventLoop::on_disk_thread(std::function<void()> work) {
    return asio::co_spawn(state_->disk, as_task(std::move(work)), asio::use_awaitable);
}

}  // namespace rolecall
