#include "traces/reasons.hpp"

namespace rolecall {

std::string role_label(const json::value& role) {
    const std::string title = string_at(role, "/title");
    const std::string employer = string_at(role, "/employer");
    return title + (title.empty() || employer.empty() ? "" : " at ") + employer;
}

std::vector<ReviewReason> review_reasons(const json::value& record) {
    std::vector<ReviewReason> reasons;
    for (const auto& flag : array_at(record, "/flags")) {
        if (string_at(flag, "/severity") != "note") {
            const json::value& role = json_at(record, "/roles/" + json_text(json_at(flag, "/role")));
            reasons.push_back(
                {string_at(flag, "/code"), string_at(flag, "/rule"), string_at(flag, "/message"), role_label(role)});
        }
    }
    return reasons;
}

}  // namespace rolecall
