#include "pipeline/batch/event_loop.hpp"

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace rolecall {
namespace {

namespace asio = boost::asio;

Task<> as_task(std::function<void()> work) {
    work();
    co_return;
}

Task<> run_on(const asio::any_io_executor& executor, std::function<void()> work) {
    return asio::co_spawn(executor, as_task(std::move(work)), asio::use_awaitable);
}

}  // namespace

struct EventLoop::State {
    explicit State(int count) : workers(static_cast<std::size_t>(count)) {}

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

Task<> EventLoop::on_worker(std::function<void()> work) {
    return run_on(state_->workers.get_executor(), std::move(work));
}

Task<> EventLoop::on_disk_thread(std::function<void()> work) {
    return run_on(state_->disk.get_executor(), std::move(work));
}

}  // namespace rolecall
