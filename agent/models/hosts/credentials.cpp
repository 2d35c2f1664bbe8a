#include "agent/models/hosts/credentials.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/http/environment.hpp"
#include "base/json.hpp"

namespace rolecall::claude {

bool is_well_formed(const Credential& credential) {
    return !credential.secret.empty() &&
           RE2::FullMatch(credential.secret + credential.key_id + credential.session_token, "[!-~]*");
}

std::string without_credential(const std::string& body, const Credential& credential) {
    // Written anew, as a server's escapes (\/ or \u003d) would hide a token from the search.
    const auto parsed = parse_json(body);
    std::string text = parsed ? json_text(*parsed) : body;
    for (const auto& part : {credential.session_token, credential.secret, credential.key_id}) {
        text = http::without_secret(http::without_secret(std::move(text), part), http::percent_encoded(part));
    }
    return text;
}

std::string without_header_credentials(std::string body, const http::Headers& headers) {
    for (const auto& [name, value] : headers) {
        if (RE2::PartialMatch(name, "auth|key|secret|token")) {
            // The last word, as a scheme such as Bearer may go before it.
            body = without_credential(body, {value.substr(value.rfind(' ') + 1)});
        }
    }
    return body;
}

CredentialSource secret_in(const char* variable) {
    const std::string secret = http::secret_from(variable);
    return {.origin = variable, .fixed = secret.empty() ? std::nullopt : std::optional(Credential{secret})};
}

http::SystemTime renewal_time(http::SystemTime now, http::SystemTime expires) {
    return expires - std::min<http::SystemTime::duration>(std::chrono::minutes(5), (expires - now) / 2);
}

CredentialCache::CredentialCache(const CredentialSource& source, http::Client& client, const Halt& halt)
    : source_(&source),
      client_(&client),
      halt_(&halt),
      current_(std::make_shared<Entry>(Entry{source.fixed.value_or(Credential{.expires = {}})})),
      renew_at_(source.fetch ? http::SystemTime::min() : http::SystemTime::max()),
      renewed_(halt) {}

Task<std::optional<http::Failure>> CredentialCache::renew() {
    if (std::exchange(is_renewing_, true)) {
        while (is_renewing_) {
            co_await renewed_.wait();
        }
        co_return failure_;
    }
    const OnExit let_others_go([this] {
        is_renewing_ = false;
        renewed_.notify_all();
    });
    CredentialOutcome outcome = co_await source_->fetch(*client_, *halt_);
    const auto now = std::chrono::system_clock::now();
    failure_.reset();
    if (auto* fresh = std::get_if<Credential>(&outcome)) {
        renew_at_ = renewal_time(now, fresh->expires);
        current_ = std::make_shared<Entry>(Entry{std::move(*fresh), std::exchange(was_refused_, false)});
    } else if (const auto expires = current_->credential.expires; now < expires) {
        renew_at_ = renewal_time(now, expires);
    } else {
        failure_ = std::get<http::Failure>(std::move(outcome));
    }
    co_return failure_;
}

bool CredentialCache::discard(Entry& refused) {
    if (!source_->fetch || refused.is_on_trial) {
        return false;
    }
    refused.credential.expires = {};
    if (&refused == current_.get()) {
        was_refused_ = true;
        renew_at_ = http::SystemTime::min();
    }
    return true;
}

}  // namespace rolecall::claude
