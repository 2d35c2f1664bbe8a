#include "cli/interrupt.hpp"

#include <semaphore.h>

#include <csignal>

namespace rolecall::cli {
namespace {

// Posting to a semaphore is about all that a signal handler may do.
sem_t signalled;

void handle_with(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        sigaction(number, nullptr, &before);
        if (number != SIGHUP || before.sa_handler != SIG_IGN) {  // As under nohup.
            sigaction(number, &action, nullptr);
        }
    }
}

}  // namespace

Interrupt::Interrupt() {
    sem_init(&signalled, 0, 0);
    handle_with([](int /*number*/) { sem_post(&signalled); });
    listener_ = std::jthread([this] {
        while (sem_wait(&signalled) != 0) {
        }
        source_.request_stop();
    });
}

Interrupt::~Interrupt() {
    handle_with(SIG_DFL);
    sem_post(&signalled);
}

}  // namespace rolecall::cli
