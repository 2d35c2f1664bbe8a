// Where fetch_enrichment gets a person's work history.
#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "base/money.hpp"
#include "base/task.hpp"

namespace rolecall {

struct ProfileReply {
    std::optional<json::value> profile{};  ///< In People Data Labs' JSON, cut to name and work history.
    std::string why_none{};
    std::string provider{};  ///< Who was sent the URL; empty where nothing left the machine.
    Cost cost = 0;
};

class ProfileSource {
public:
    virtual ~ProfileSource() = default;
    virtual Task<ProfileReply> fetch(std::string profile_url, std::string record_id) = 0;
};

}  // namespace rolecall
