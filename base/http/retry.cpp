#include "base/http/retry.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <random>

namespace rolecall::http {
namespace {

using std::chrono::milliseconds;

std::optional<double> number_in(const std::string& text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && number > 0 ? std::optional(number) : std::nullopt;
}

milliseconds whole(double count) {
    constexpr double one_year = 365 * 24 * 3.6e6;
    return milliseconds(static_cast<std::int64_t>(std::ceil(std::min(count, one_year))));
}

}  // namespace

bool is_worth_retrying(const Response& response) {
    if (const std::string advice = response.header("x-should-retry"); advice == "true" || advice == "false") {
        return advice == "true";
    }
    return response.status == 408 || response.status == 409 || response.status == 429 || response.status >= 500;
}

std::optional<milliseconds> requested_delay(const Response& response, SystemTime now) {
    if (const auto count = number_in(response.header("retry-after-ms"))) {
        return whole(*count);
    }
    const std::string after = response.header("retry-after");
    if (const auto seconds = number_in(after)) {
        return whole(*seconds * 1000);
    }
    const auto time = parse_time(after, "%a, %d %b %Y %H:%M:%S");
    return time && *time > now ? std::optional(std::chrono::ceil<milliseconds>(*time - now)) : std::nullopt;
}

milliseconds backoff(int retries_so_far, double chance) {
    return whole(std::min(std::ldexp(500, retries_so_far), 8000.0) * (1 - chance / 4));
}

double draw_chance() {
    thread_local std::minstd_rand generator(std::random_device{}());
    return std::uniform_real_distribution()(generator);
}

std::optional<SystemTime> parse_time(const std::string& text, const char* format) {
    std::tm fields{};
    // The system clock counts nanoseconds, and so ends in 2262.
    if (strptime(text.c_str(), format, &fields) == nullptr || fields.tm_year < 70 || fields.tm_year > 300) {
        return std::nullopt;
    }
    return std::chrono::system_clock::from_time_t(timegm(&fields));
}

}  // namespace rolecall::http
