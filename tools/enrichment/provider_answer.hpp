// What an answer of People Data Labs means. No I/O.
#pragma once

#include <chrono>
#include <string>

#include "base/http/retry.hpp"
#include "tools/enrichment/profile_cache.hpp"

namespace rolecall {

enum class ProviderAction {
    match,
    no_match,
    wait,  ///< For the rate limit's window to pass.
    retry,
    give_up,  ///< On this CV.
    end,      ///< Enrichment, for the rest of the run.
};

struct ProviderAnswer {
    ProviderAction action{};
    std::string reason{};
    Match match{};
    int credits = 0;
    bool may_be_billed = false;
    std::chrono::milliseconds wait{};
};

ProviderAnswer read_provider_answer(const http::Outcome& outcome, http::SystemTime now);

}  // namespace rolecall
