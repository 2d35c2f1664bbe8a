#include "agent/models/batch_service.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace rolecall::claude {
namespace {

using std::chrono::system_clock;

constexpr Milliseconds first_poll(250);
constexpr Milliseconds slowest_poll = std::chrono::minutes(1);
constexpr auto clock_error = std::chrono::hours(1);
constexpr auto results_lifetime = std::chrono::days(29);

bool is_batch(std::string_view body) {
    return !string_at(parse_json(body).value_or(nullptr), "/id").empty();
}

bool is_listing(std::string_view body) {
    return json_at(parse_json(body).value_or(nullptr), "/data").is_array();
}

bool is_json_lines(std::string_view body) {
    return std::ranges::all_of(split(body, '\n'),
                               [](auto line) { return trim(line).empty() || parse_json(line).has_value(); });
}

bool is_anything(std::string_view /*body*/) {
    return true;
}

bool has_ended(const json::value& batch) {
    return batch.is_null() || string_at(batch, "/processing_status") == "ended";
}

std::string custom_id(const Manifest& manifest, std::size_t index) {
    return fmt::format("{}-{}", manifest.name, index);
}

std::string batch_body(const Manifest& manifest, std::span<const std::string_view> bodies) {
    std::string body = R"({"requests":[)";
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        body += fmt::format(R"({}{{"custom_id":"{}","params":{}}})", index > 0 ? "," : "", custom_id(manifest, index),
                            bodies[index]);
    }
    return body + "]}";
}

std::size_t size_of(const json::value& batch) {
    std::size_t size = 0;
    for (const char* state : {"processing", "succeeded", "errored", "canceled", "expired"}) {
        size += static_cast<std::size_t>(integer_at(batch, fmt::format("/request_counts/{}", state)));
    }
    return size;
}

/// Results come in any order. False where none is of this manifest.
bool keep_results(const BatchFiles& files, const Manifest& manifest, const std::string& batch_id,
                  std::string_view lines) {
    std::map<std::string, const Ticket*> tickets;
    for (std::size_t index = 0; index < manifest.tickets.size(); ++index) {
        tickets[custom_id(manifest, index)] = &manifest.tickets[index];
    }
    bool is_ours = false;
    for (const auto line : split(lines, '\n')) {
        const json::value entry = parse_json(line).value_or(nullptr);
        if (const auto ticket = tickets.find(string_at(entry, "/custom_id")); ticket != tickets.end()) {
            files.keep_result(*ticket->second,
                              json::object{{"batch_id", batch_id}, {"result", json_at(entry, "/result")}});
            is_ours = true;
        }
    }
    return is_ours;
}

}  // namespace

Call BatchService::call_of(std::string_view method, http::Url url, BodyCheck is_expected, std::string_view body) const {
    Call call{method, std::move(url), is_expected, body};
    call.headers["anthropic-version"] = api_->host().settings.api_version;
    return call;
}

Task<> BatchService::run(Manifest& manifest, std::span<const std::string_view> bodies) {
    files_->begin(manifest);
    bool is_read = false;
    for (int retries = 0; !is_read && manifest.batch_id.empty(); ++retries) {
        const bool is_in_doubt = co_await submit(manifest, bodies, retries);
        // The API has no idempotency key: before a batch is sent again, it is sought among those that arrived.
        if (is_in_doubt) {
            is_read = co_await collect_unconfirmed(manifest);
        }
    }
    if (!is_read) {
        co_await collect(manifest, manifest.batch_id);
    }
    co_await clear_away(manifest);
}

Task<> BatchService::resume(Manifest& manifest) {
    if (manifest.batch_id.empty()) {
        co_await collect_unconfirmed(manifest);
    } else {
        co_await collect(manifest, manifest.batch_id);
    }
    co_await clear_away(manifest);
}

Task<bool> BatchService::is_over(const Manifest& manifest) {
    if (manifest.batch_id.empty()) {
        co_return system_clock::from_time_t(manifest.created_at) + results_lifetime < system_clock::now();
    }
    const json::value batch = co_await look_at(manifest.batch_id);
    co_return has_ended(batch);
}

/// True where it failed, and yet may have arrived.
Task<bool> BatchService::submit(Manifest& manifest, std::span<const std::string_view> bodies, int retries) {
    halt_->throw_if_stopped();  // The bodies go with the conversations that a stop ends.
    const std::string body = batch_body(manifest, bodies);
    const Call call = call_of("POST", url(), is_batch, body);
    const Attempt attempt = co_await api_->attempt(call);
    if (attempt.verdict.action == Action::use) {
        manifest.batch_id = string_at(*parse_json(attempt.response.body), "/id");
        files_->confirm(manifest);
        co_return false;
    }
    if (!attempt.verdict.asks_again()) {
        files_->end(manifest);
        throw api_->stop_run("cannot submit a Message Batch: " + attempt.verdict.reason);
    }
    // Listing succeeds in between, so the limiter alone would never see an outage.
    constexpr int max_submissions = 12;
    if (retries + 1 == max_submissions) {
        throw api_->stop_run(
            fmt::format("cannot submit a Message Batch in {} tries: {}", max_submissions, attempt.verdict.reason));
    }
    co_await api_->wait_to_retry(retry_delay(attempt.verdict, retries));
    co_return attempt.verdict.action == Action::retry;
}

Task<bool> BatchService::collect(const Manifest& manifest, std::string batch_id) {
    json::value batch = co_await look_at(batch_id);
    for (Milliseconds pause = first_poll; !has_ended(batch); pause = std::min(pause * 3 / 2, slowest_poll)) {
        co_await sleep_until(Clock::now() + pause, *halt_);
        batch = co_await look_at(batch_id);
    }
    if (batch.is_null()) {
        co_return false;
    }
    // The key goes to no other origin, such as the API's own when a gateway stands in front of it.
    const auto named = http::parse_url(string_at(batch, "/results_url"));
    const bool is_trusted =
        named && http::is_same_origin(*named, url()) && named->target.starts_with(api_->url_of("/").target);
    const http::Url results = is_trusted ? *named : url_of(batch_id, "/results");
    const auto lines = co_await request("GET", results, is_json_lines);
    if (!lines) {
        throw api_->stop_run(fmt::format("the results of the Message Batch {} are not to be found", batch_id));
    }
    co_return keep_results(*files_, manifest, batch_id, *lines);
}

/// Only its results tell whose a batch is, so each that could be ours is awaited.
Task<bool> BatchService::collect_unconfirmed(Manifest& manifest) {
    const std::vector<std::string> candidates = co_await lookalikes(manifest);
    for (const auto& batch_id : candidates) {
        const bool is_ours = co_await collect(manifest, batch_id);
        if (is_ours) {
            manifest.batch_id = batch_id;
            files_->confirm(manifest);
            co_return true;
        }
    }
    co_return false;
}

/// The batches of this size and age. The service lists the newest first.
Task<std::vector<std::string>> BatchService::lookalikes(const Manifest& manifest) {
    const auto earliest = system_clock::from_time_t(manifest.created_at) - clock_error;
    std::vector<std::string> found;
    std::string after;
    for (bool has_more = true; has_more;) {
        http::Url page = url();
        page.target += "?limit=100" + after;
        const auto body = co_await request("GET", page, is_listing);
        const json::value listing = parse_json(body.value_or("{}")).value();
        has_more = json_at(listing, "/has_more") == true;
        for (const auto& batch : array_at(listing, "/data")) {
            if (http::parse_time(string_at(batch, "/created_at")).value_or(earliest) < earliest) {
                has_more = false;
            } else if (size_of(batch) == manifest.tickets.size()) {
                found.push_back(string_at(batch, "/id"));
            }
        }
        const std::string next = "&after_id=" + http::percent_encoded(string_at(listing, "/last_id"));
        has_more = has_more && std::exchange(after, next) != next;
    }
    co_return found;
}

/// The service would keep the CVs for 29 days.
Task<> BatchService::clear_away(const Manifest& manifest) {
    if (!manifest.batch_id.empty()) {
        const http::Url batch = url_of(manifest.batch_id);
        co_await request("DELETE", batch, is_anything);
    }
    files_->end(manifest);
}

Task<json::value> BatchService::look_at(std::string batch_id) {
    const http::Url batch = url_of(batch_id);
    const auto body = co_await request("GET", batch, is_batch);
    co_return parse_json(body.value_or("null")).value();
}

Task<std::optional<std::string>> BatchService::request(std::string_view method, http::Url url, BodyCheck is_expected) {
    const Call call = call_of(method, std::move(url), is_expected);
    Attempt attempt = co_await api_->send_with_retries(call);
    if (attempt.response.status == 404) {
        co_return std::nullopt;
    }
    if (attempt.verdict.action != Action::use) {
        throw api_->stop_run(fmt::format("cannot {} {}: {}", method, call.url.target, attempt.verdict.reason));
    }
    co_return std::move(attempt.response.body);
}

http::Url BatchService::url_of(const std::string& batch_id, std::string_view rest) const {
    return http::below(url(), fmt::format("/{}{}", http::percent_encoded(batch_id), rest));
}

}  // namespace rolecall::claude
