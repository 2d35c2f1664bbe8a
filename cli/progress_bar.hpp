#pragma once

#include <chrono>
#include <deque>
#include <string>

#include "cli/terminal.hpp"
#include "pipeline/batch/run.hpp"

namespace rolecall::cli {

/// One overprinted line on a terminal; elsewhere a plain line each minute, for the log of a long run.
class ProgressBar {
public:
    using Clock = std::chrono::steady_clock;

    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { hide(); }

    void update(const Progress& progress);

    /// Makes way for other output, until the next `show`.
    void hide();
    void show();

private:
    std::string figures(const Progress& progress);

    Terminal terminal_{stderr};
    std::deque<std::pair<Clock::time_point, Progress>> recent_;
    Clock::time_point logged_ = Clock::now();
    std::string line_;
    bool is_shown_ = false;
};

/// "8 s", "3 min 20 s", "2 h 5 min".
std::string duration_text(std::chrono::duration<double> time);

}  // namespace rolecall::cli
