#include "documents/warm_worker.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <map>
#include <memory>
#include <mutex>
#include <optional>

#include "documents/worker_job.hpp"

namespace rolecall {
namespace {

class WarmWorker {
public:
    explicit WarmWorker(const Launch& launch) {
        constexpr const char* purpose = "cannot connect to a parser";
        std::array<int, 2> ends{-1, -1};
        socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data());
        socket_.emplace(ends[0], purpose);
        const Descriptor far_end(ends[1], purpose);
        process_ = start_process(launch, far_end, far_end);
    }
    WarmWorker(const WarmWorker&) = delete;
    WarmWorker& operator=(const WarmWorker&) = delete;
    ~WarmWorker() { end_process(process_); }

    int socket() const { return socket_->get(); }

private:
    std::optional<Descriptor> socket_;
    pid_t process_ = 0;
};

class IdleWorkers {
public:
    /// Null where there is none.
    std::unique_ptr<WarmWorker> take(const std::string& program) {
        const std::scoped_lock lock(mutex_);
        auto idle = by_program_.extract(program);
        return idle ? std::move(idle.mapped()) : nullptr;
    }

    void put_back(const std::string& program, std::unique_ptr<WarmWorker> worker) {
        const std::scoped_lock lock(mutex_);
        by_program_.emplace(program, std::move(worker));
    }

private:
    std::mutex mutex_;
    std::multimap<std::string, std::unique_ptr<WarmWorker>> by_program_;
};

}  // namespace

Exit run_on_warm_worker(const Launch& launch, const std::string& request) {
    static IdleWorkers idle;
    const std::string& program = launch.arguments.front();
    auto worker = idle.take(program);
    const auto start = [&](const Descriptor& input, const Descriptor& output) {
        const WorkerJob job{request, {input.get(), output.get()}};
        if (!worker || !send_job(worker->socket(), job)) {
            worker = std::make_unique<WarmWorker>(launch);
            send_job(worker->socket(), job);
        }
    };
    const auto end = [&] {
        send_number(worker->socket(), 0);
        const auto status = receive_number(worker->socket());
        if (status && *status != W_EXITCODE(unfit_worker_status, 0)) {
            idle.put_back(program, std::move(worker));
        }
        return status.value_or(W_EXITCODE(0, SIGKILL));
    };
    return supervise(launch, start, end);
}

}  // namespace rolecall
