#pragma once

#include <stop_token>
#include <thread>

namespace rolecall::cli {

/// While it lives, Ctrl-C, SIGTERM or a hang-up asks for a clean stop. A second one ends the program at once.
class Interrupt {
public:
    Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;
    ~Interrupt();

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread listener_;
};

}  // namespace rolecall::cli
