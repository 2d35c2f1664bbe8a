#include <rapidcheck.h>

#include "agent/models/rate_limiter.hpp"
#include "agent/models/verdict.hpp"
#include "support/catch.hpp"

using namespace rolecall;
using namespace rolecall::claude;
using namespace std::chrono_literals;

namespace {

http::Url url(std::string_view text) {
    return http::parse_url(text).value();
}

Verdict verdict_on(int status, std::string body, http::Headers headers = {}) {
    const auto is_object = [](std::string_view text) { return text == "{}"; };
    return judge(http::Response{status, std::move(headers), std::move(body)}, is_object, Host{}, {});
}

Action action_on(int status, std::string_view message = "No.", std::string_view code = "") {
    const json::object error{{"message", message}, {"details", json::object{{"error_code", code}}}};
    return verdict_on(status, json_text(json::object{{"error", error}})).action;
}

}  // namespace

TEST_CASE("an address is taken apart, and a gateway's prefix stays") {
    const auto gateway = http::below(url("HTTPS://Gateway.example:8443/anthropic/"), "/v1/messages");
    CHECK(http::host_of(gateway) == "gateway.example:8443");
    CHECK(gateway.target == "/anthropic/v1/messages");
    CHECK(http::authority_of(url("http://[::1]")) == "[::1]:80");
    CHECK(url("http://ann:p%40ss@proxy.example:3128").credentials == "ann:p@ss");
    for (const char* bad : {"gateway.example", "ftp://a.example", "http://a.example:70000", "http://a.example/x y"}) {
        CHECK_FALSE(http::parse_url(bad));
    }
    CHECK(rc::check(
        [](const std::string& text) { RC_ASSERT(http::percent_decoded(http::percent_encoded(text)) == text); }));
}

TEST_CASE("NO_PROXY names hosts with their subdomains") {
    const auto is_proxied = [](std::string_view address, std::string exceptions) {
        return http::goes_through({url("http://proxy.example"), std::move(exceptions)}, url(address));
    };
    CHECK(is_proxied("https://api.vendor.example", ""));
    CHECK(is_proxied("https://api.vendor.example", "dor.example, other.example,api.vendor.example:80"));
    for (const char* exceptions : {"*", ".vendor.example", "a.example Vendor.example", "x,api.vendor.example:443"}) {
        CHECK_FALSE(is_proxied("https://api.vendor.example", exceptions));
    }
    CHECK_FALSE(is_proxied("http://localhost:8080", ""));
}

TEST_CASE("the wait is the server's, else a capped backoff") {
    const auto now = *http::parse_time("2026-12-31T10:00:00Z");
    const auto delay = [&](http::Headers headers) { return http::requested_delay({429, std::move(headers)}, now); };
    CHECK(delay({{"retry-after-ms", "250"}, {"retry-after", "9"}}) == 250ms);
    CHECK(delay({{"retry-after", "3600"}}) == 1h);
    CHECK(delay({{"retry-after", "Thu, 31 Dec 2026 10:00:07 GMT"}}) == 7s);
    for (const char* useless : {"0", "-1", "nan", "soon", "Thu, 31 Dec 2026 09:00:00 GMT"}) {
        CHECK_FALSE(delay({{"retry-after", useless}}));
    }
    CHECK(http::backoff(0, 0) == 500ms);
    CHECK(http::backoff(1, 1) == 750ms);
    CHECK(http::backoff(5000, 0) == 8s);
}

TEST_CASE("every status has a decision") {
    for (const int status : {408, 409, 500, 502, 504}) {
        CHECK(action_on(status) == Action::retry);
    }
    for (const int status : {429, 529}) {
        CHECK(action_on(status) == Action::slow_down);
    }
    for (const int status : {301, 401, 402, 403, 404}) {
        CHECK(action_on(status) == Action::stop);
    }
    for (const int status : {400, 413, 422}) {
        CHECK(action_on(status) == Action::reject);
    }
    CHECK(verdict_on(400, "{}", {{"x-should-retry", "true"}}).action == Action::retry);
    CHECK(verdict_on(500, "{}", {{"x-should-retry", "false"}}).action == Action::reject);
}

TEST_CASE("running out of money is told from a rate limit and from a bad request") {
    CHECK(action_on(429, "No.", "enforced_spend_limit_reached") == Action::stop);
    CHECK(action_on(429, "No.", "contract_spend_limit_reached") == Action::stop);
    CHECK(action_on(400, "You have reached your specified API usage limits.") == Action::stop);
    CHECK(action_on(400, "No.", "organization_on_hold") == Action::stop);
    CHECK(action_on(429, "No.", "ramp_limit_exceeded") == Action::slow_down);
    CHECK(action_on(429, "No.", "a_code_of_next_year") == Action::slow_down);
}

TEST_CASE("a proxy's page blames neither the key nor the CV") {
    for (const int status : {200, 400, 403, 502}) {
        CHECK(verdict_on(status, "<html>").action == Action::retry);
    }
    CHECK(verdict_on(413, "<html>").blames_images);
}

TEST_CASE("one overload pauses everyone and halves the limit once") {
    RateLimiter limiter(8, 2min);
    const auto start = Clock::time_point() + 1h;
    const Verdict overloaded{.action = Action::slow_down, .delay = 3s};
    for (int request = 0; request < 8; ++request) {
        limiter.start({start});
    }
    for (int request = 0; request < 8; ++request) {
        limiter.finish(overloaded, {start}, start + 1s, 0);
    }
    CHECK_FALSE(limiter.may_send(start + 3s));
    int sent = 0;
    for (; limiter.may_send(start + 4s); ++sent) {
        limiter.start({start + 4s});
    }
    CHECK(sent == 4);
    CHECK(limiter.deadline() == start + 1s + 2min);

    limiter.finish({}, {start + 4s}, start + 5s, 0);
    limiter.start({start + 5s});
    CHECK(limiter.may_send(start + 5s));
    CHECK(limiter.deadline() == Clock::time_point::max());
}

TEST_CASE("silence stops the run, but not while a reply may rightly be on its way") {
    RateLimiter limiter(8, 2min);
    const auto start = Clock::time_point() + 1h;
    SECTION("a short answer has the outage timeout alone") {
        limiter.start({start});
        limiter.start({start + 10s});
        CHECK(limiter.silence_deadline() == start + 2min);
    }
    SECTION("one long answer is left to its timeout, and two have the time that they were allowed") {
        limiter.start({start, 1min});
        CHECK(limiter.silence_deadline() == Clock::time_point::max());
        limiter.start({start + 5min, 1min});
        CHECK(limiter.silence_deadline() == start + 7min);
        limiter.start({start + 5min, 4min});
        CHECK(limiter.silence_deadline() == start + 9min);
        limiter.finish({}, {start + 5min, 4min}, start + 6min, 0);
        CHECK(limiter.silence_deadline() == start + 8min);
    }
    SECTION("the repeat of a request that timed out is not excused again") {
        limiter.start({start, 1min});
        limiter.finish({.action = Action::retry}, {start, 1min}, start + 10min, 0);
        limiter.start({start + 10min, 1min});
        CHECK(limiter.silence_deadline() == start + 12min);
    }
}
