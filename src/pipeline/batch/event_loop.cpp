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

}  // namespace

struct EventLoop::State {
    explicit State(int count) : workers(static_cast<std::size_t>(count)) {}

    void enqueue(bool is_urgent, std::function<void()> work) {
        const std::lock_guard lock(mutex);
        queue.emplace(is_urgent, std::move(work));
        asio::post(workers, [this] { take_next()(); });
    }

    std::function<void()> take_next() {
        const std::lock_guard lock(mutex);
        return std::move(queue.extract(queue.begin()).mapped());
    }

    std::mutex mutex;
    std::multimap<bool, std::function<void()>, std::greater<>> queue;
    asio::io_context context{1};
    asio::thread_pool workers;
    asio::thread_pool disk{1};
};

EventLoop::EventLoop(int workers) : state_(std::make_unique<State>(workers)) {}

EventLoop::~EventLoop() = default;

void EventLoop::run() {
    state_->context.run();
}

void EventLoop::spawn(Task<> task, std::function<void(std::exception_ptr)> on_end) {
    asio::co_spawn(state_->context.get_executor(), std::move(task), std::move(on_end));
}

void EventLoop::post(std::function<void()> work) {
    asio::post(state_->context, std::move(work));
}

Task<> EventLoop::on_worker(std::function<void()> work, bool is_urgent) {
    asio::steady_timer done(state_->context, asio::steady_timer::time_point::max());
    std::exception_ptr error;
    state_->enqueue(is_urgent, [&] {
        try {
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
