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
    std::string provider{};  ///< Who was sent the address; empty where nothing left the machine.
    Cost cost = 0;
};

class ProfileSource {
public:
    virtual ~ProfileSource() = default;

    /// `address` is spelled as `profile_address` gives it.
    virtual Task<ProfileReply> fetch(std::string address, std::string record_id) = 0;
};

}  // namespace rolecall
