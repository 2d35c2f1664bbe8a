// What a host's requests are signed with, where it comes from, and its renewal. No message here shows a credential.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "base/http/client.hpp"
#include "base/http/retry.hpp"

namespace rolecall::claude {

struct Credential {
    std::string secret;  ///< A key, a bearer token, or AWS's secret access key.
    std::string key_id{};
    std::string session_token{};
    http::SystemTime expires = http::SystemTime::max();
};

/// Whether it has a secret, and each part is fit for a header.
bool is_well_formed(const Credential& credential);

/// For an error's body before it is traced or shown. AWS quotes the session token when a signature is wrong.
std::string without_credential(const std::string& body, const Credential& credential);

/// The same for the headers whose names say that they hold one, such as a gateway's key.
std::string without_header_credentials(std::string body, const http::Headers& headers);

/// A failure that is `barred` stops the run; any other is retried like a request's own.
using CredentialOutcome = std::variant<Credential, http::Failure>;

struct CredentialSource {
    /// For messages: where it comes from or, if there is none, where one could.
    std::string origin;
    std::optional<Credential> fixed{};
    std::function<Task<CredentialOutcome>(http::Client&, const Halt&)> fetch{};

    bool is_set() const { return fixed || fetch; }
};

/// Not set where the variable is not.
CredentialSource secret_in(const char* variable);

/// Five minutes before it expires, or halfway through a shorter life.
http::SystemTime renewal_time(http::SystemTime now, http::SystemTime expires);

/// One credential for all conversations: one of them renews it, and the others wait for that.
class CredentialCache {
public:
    struct Entry {
        Credential credential;
        bool is_on_trial = false;  ///< It replaces a refused one, and has not been accepted yet.
    };

    CredentialCache(const CredentialSource& source, http::Client& client, const Halt& halt);

    bool is_due() const { return std::chrono::system_clock::now() >= renew_at_; }

    /// Gives a failure only if no usable credential is left.
    Task<std::optional<http::Failure>> renew();

    std::shared_ptr<Entry> current() const { return current_; }

    /// For one that the host refused. True if a new one is worth a try.
    bool discard(Entry& refused);

private:
    const CredentialSource* source_;
    http::Client* client_;
    const Halt* halt_;
    std::shared_ptr<Entry> current_;
    http::SystemTime renew_at_;
    bool was_refused_ = false;
    bool is_renewing_ = false;
    std::optional<http::Failure> failure_;  ///< Of the last renewal.
    ConditionVariable renewed_;
};

}  // namespace rolecall::claude
