#include "mcp/stdio.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <deque>
#include <system_error>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace rolecall::mcp {
namespace {

constexpr std::size_t longest_line_bytes = 1'000'000;

/// The lines of standard input that have yet to be answered.
class Inbox {
public:
    struct Entry {
        json::value message{};
        std::optional<ProtocolError> fault{};  ///< Why the line holds no message.
        bool is_cancelled = false;
    };

    /// Waits for one, which stays in place until `pop`. Null at the end of the input.
    const Entry* first() {
        while (entries_.empty() && !has_ended_) {
            read_within(-1);
        }
        return entries_.empty() ? nullptr : &entries_.front();
    }

    void pop() { entries_.pop_front(); }

    /// Takes in what has arrived meanwhile, for the sake of cancellations. A client far ahead has to wait.
    void read_ahead() {
        constexpr std::size_t most_waiting = 100;
        if (!has_ended_ && entries_.size() < most_waiting) {
            read_within(0);
        }
    }

private:
    void read_within(int timeout_ms) {
        pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
        if (poll(&input, 1, timeout_ms) <= 0) {
            return;
        }
        const auto count = read(STDIN_FILENO, buffer_.data(), buffer_.size());
        if (count > 0) {
            take({buffer_.data(), static_cast<std::size_t>(count)});
        } else if (count == 0) {
            has_ended_ = true;
            end_line();
        } else if (errno != EINTR && errno != EAGAIN) {
            throw Error(fmt::format("cannot read standard input: {}.", std::generic_category().message(errno)));
        }
    }

    void take(std::string_view bytes) {
        for (bool is_first = true; const auto part : split(bytes, '\n')) {
            if (!std::exchange(is_first, false)) {
                end_line();
            }
            // One byte past the limit is enough to refuse the line by.
            line_ += part.substr(0, longest_line_bytes + 1 - line_.size());
        }
    }

    void end_line() {
        const std::string line = std::exchange(line_, {});
        // PowerShell writes a byte-order mark.
        const auto text = trim(std::string_view(line).substr(line.starts_with("\uFEFF") ? 3 : 0));
        if (line.size() > longest_line_bytes) {
            refuse(ErrorCode::invalid_request, fmt::format("A message may have {} bytes.", longest_line_bytes));
        } else if (auto message = parse_json(text)) {
            cancel(cancelled_id(*message));
            entries_.push_back({.message = std::move(*message)});
        } else if (!text.empty()) {
            refuse(ErrorCode::parse_error, "The line is not JSON in UTF-8. Send each message on one line.");
        }
    }

    void refuse(ErrorCode code, const std::string& why) { entries_.push_back({.fault = ProtocolError(code, why)}); }

    void cancel(const json::value& id) {
        if (id.is_null()) {
            return;
        }
        for (auto& entry : entries_) {
            if (id_of(entry.message) == id && string_at(entry.message, "/method") != "initialize") {
                entry.is_cancelled = true;
            }
        }
    }

    std::array<char, 65'536> buffer_{};
    std::string line_;
    std::deque<Entry> entries_;  ///< Growth leaves a deque's elements in place.
    bool has_ended_ = false;
};

}  // namespace

void serve_standard_input(Session& session, const std::function<void(std::string_view line)>& send) {
    for (Inbox inbox; const auto* entry = inbox.first(); inbox.pop()) {
        if (entry->is_cancelled) {
            continue;
        }
        const auto response = entry->fault ? error_response(nullptr, *entry->fault) : session.answer(entry->message);
        inbox.read_ahead();
        if (response && !entry->is_cancelled) {
            send(json_text(*response) + '\n');
        }
    }
}

}  // namespace rolecall::mcp
