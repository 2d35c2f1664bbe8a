// What to do about an answer of the API, or the lack of one. No I/O.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "agent/models/hosts/host.hpp"
#include "base/http/retry.hpp"
#include "base/json.hpp"

namespace rolecall::claude {

enum class Action {
    use,
    retry,
    slow_down,  ///< Retry, and have every conversation wait.
    reject,     ///< This conversation cannot go on; others can.
    stop,       ///< None can.
};

struct Verdict {
    Action action = Action::use;
    std::string reason{};
    std::optional<std::chrono::milliseconds> delay{};  ///< That the server asked for.
    bool is_from_api = true;                           ///< As opposed to a proxy, or no one.
    bool may_have_been_served = false;                 ///< And billed, though it failed.
    bool blames_credential = false;                    ///< As an expired one would be.
    bool blames_images = false;
    bool may_blame_schema = false;  ///< The service has no code for a strict schema that it cannot compile.

    bool asks_again() const { return action == Action::retry || action == Action::slow_down; }
};

/// Whether the body of a success is what was asked for.
using BodyCheck = bool (*)(std::string_view);

Verdict judge(const http::Outcome& outcome, BodyCheck is_expected, const Host& host, http::SystemTime now);

/// For an error inside a batch's results, which has no status.
Verdict judge_batch_error(const json::value& envelope, const Host& host);

}  // namespace rolecall::claude
