#include "cli/progress_bar.hpp"

#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace rolecall::cli {

using namespace std::chrono_literals;

std::string duration_text(std::chrono::duration<double> time) {
    const auto seconds = std::lround(time.count());
    if (seconds < 60) {
        return fmt::format("{:.{}f} s", time.count(), seconds < 10 ? 1 : 0);
    }
    return seconds < 3600 ? fmt::format("{} min {} s", seconds / 60, seconds % 60)
                          : fmt::format("{} h {} min", seconds / 3600, seconds % 3600 / 60);
}

std::string ProgressBar::figures(const Progress& progress) {
    const auto now = Clock::now();
    recent_.emplace_back(now, progress);
    while (now - recent_.front().first > 2min) {
        recent_.pop_front();
    }
    // Records that come from the store take no time, and would make a resumed run look faster than it is.
    const auto& [then, earlier] = recent_.front();
    const auto count = progress.read > earlier.read ? progress.read - earlier.read : progress.done - earlier.done;
    std::string text = fmt::format("{}/{}", progress.done, progress.total);
    if (count > 0) {
        const double rate = static_cast<double>(count) / std::chrono::duration<double>(now - then).count();
        const std::chrono::duration<double> left(static_cast<double>(progress.total - progress.done) / rate);
        text += fmt::format("  {:.1f}/s  {} left", rate, duration_text(left));
    }
    return fmt::format("{}  {} spent", text, cost_text(progress.spent));
}

void ProgressBar::update(const Progress& progress) {
    const std::string text = figures(progress);
    if (terminal_.can_redraw()) {
        constexpr std::size_t width = 24;
        const auto filled = progress.total == 0 ? width : width * progress.done / progress.total;
        line_ = fitted(fmt::format("{:█<{}}{:░<{}} {}", "", filled, "", width - filled, text), terminal_.columns() - 1);
        show();
    } else if (Clock::now() - logged_ >= 1min) {
        logged_ = Clock::now();
        terminal_.write(text + '\n');
    }
}

void ProgressBar::show() {
    if (!line_.empty()) {
        std::fputs(('\r' + line_).c_str(), stderr);
        is_shown_ = true;
    }
}

void ProgressBar::hide() {
    if (std::exchange(is_shown_, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

}  // namespace rolecall::cli
