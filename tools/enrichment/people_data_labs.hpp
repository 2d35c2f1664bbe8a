// People Data Labs' person enrichment. Nothing but a LinkedIn address is sent, and the address itself is never visited.
#pragma once

#include <set>
#include <string>

#include "base/budget.hpp"
#include "base/http/client.hpp"
#include "tools/enrichment/profile_cache.hpp"
#include "tools/enrichment/profile_source.hpp"

namespace rolecall {

struct ProviderTerms {
    Nanodollars price = 280'000'000;  ///< Of one match. The reported price of the smallest paid plan.
    int min_likelihood = 6;
};

class PeopleDataLabs final : public ProfileSource {
public:
    /// Reads PDL_API_KEY and PDL_BASE_URL.
    PeopleDataLabs(ProviderTerms terms, const Workspace& workspace, http::Client& client, Budget& budget,
                   const Halt& halt);

    Task<ProfileReply> fetch(std::string address, std::string record_id) override;

    bool has_key() const { return !key_.empty(); }

    /// The most that fetching would cost now.
    Nanodollars price_of(const std::string& address);
    Nanodollars price() const { return terms_.price; }

    /// Whether this CV went without a profile for a reason that another run may not meet.
    bool has_missed(const std::string& record_id) const { return missed_.contains(record_id); }

    /// Empty while enrichment goes on.
    const std::string& why_ended() const { return why_ended_; }

private:
    Task<ProfileReply> buy(const std::string& address, const std::string& record_id, Budget::Hold hold);
    Task<http::Outcome> ask(const std::string& address);
    ProfileReply reply_with(Match match) const;

    ProviderTerms terms_;
    http::Url base_;
    std::string key_;
    ProfileCache cache_;
    http::Client* client_;
    Budget* budget_;
    const Halt* halt_;
    ConditionVariable changed_;
    std::set<std::string> under_way_;  ///< Addresses.
    std::set<std::string> missed_;
    Clock::time_point paused_until_;
    int failures_in_a_row_ = 0;
    std::string why_ended_;
};

}  // namespace rolecall
