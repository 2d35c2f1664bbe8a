#include "agent/models/hosts/signing.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/hmac.h>
#include <openssl/pem.h>
#include <openssl/sha.h>

#include <memory>
#include <vector>

#include "base/hash.hpp"
#include "base/text.hpp"

namespace rolecall::claude {
namespace {

using Bytes = std::vector<unsigned char>;

Bytes hmac_sha256(const Bytes& key, std::string_view text) {
    const Bytes data(text.begin(), text.end());
    Bytes digest(SHA256_DIGEST_LENGTH);
    HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), data.data(), data.size(), digest.data(), nullptr);
    return digest;
}

/// Each segment is encoded once more than it is on the wire.
std::string canonical_path(std::string_view target) {
    std::vector<std::string> segments;
    for (const auto segment : split(target, '/')) {
        segments.push_back(http::percent_encoded(segment));
    }
    return fmt::format("{}", fmt::join(segments, "/"));
}

}  // namespace

void SigV4::operator()(http::Request& request, const Credential& credential, http::SystemTime now) const {
    const std::string time = fmt::format("{:%Y%m%dT%H%M%SZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(now)));
    request.headers.emplace("host", http::host_of(request.url));
    request.headers["x-amz-date"] = time;
    if (!credential.session_token.empty()) {
        request.headers["x-amz-security-token"] = credential.session_token;
    }
    std::string lines;
    std::vector<std::string_view> names;
    for (const auto& [name, value] : request.headers) {
        // A proxy may change the others.
        if (name == "host" || name == "content-type" || name.starts_with("x-amz")) {
            lines += fmt::format("{}:{}\n", name, collapse_spaces(value));
            names.emplace_back(name);
        }
    }
    const std::string signed_headers = fmt::format("{}", fmt::join(names, ";"));
    const std::string canonical =
        fmt::format("{}\n{}\n\n{}\n{}\n{}", request.method, canonical_path(request.url.target), lines, signed_headers,
                    sha256_hex(request.body));
    const std::string scope = fmt::format("{}/{}/{}/aws4_request", time.substr(0, 8), region, service);
    const std::string seed = "AWS4" + credential.secret;
    Bytes key(seed.begin(), seed.end());
    for (const auto part : split(scope, '/')) {
        key = hmac_sha256(key, part);
    }
    const Bytes signature =
        hmac_sha256(key, fmt::format("AWS4-HMAC-SHA256\n{}\n{}\n{}", time, scope, sha256_hex(canonical)));
    request.headers["authorization"] =
        fmt::format("AWS4-HMAC-SHA256 Credential={}/{}, SignedHeaders={}, Signature={:02x}", credential.key_id, scope,
                    signed_headers, fmt::join(signature, ""));
}

std::optional<std::string> rsa_sha256(const std::string& pem, std::string_view text) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> source(BIO_new_mem_buf(pem.c_str(), -1), BIO_free);
    // Given no passphrase at all, OpenSSL would ask the terminal for one.
    std::string passphrase;
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(
        PEM_read_bio_PrivateKey(source.get(), nullptr, nullptr, passphrase.data()), EVP_PKEY_free);
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    const Bytes data(text.begin(), text.end());
    Bytes signature(key ? EVP_PKEY_get_size(key.get()) : 0);
    std::size_t size = signature.size();
    if (!key || EVP_PKEY_is_a(key.get(), "RSA") != 1 ||
        EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) != 1 ||
        EVP_DigestSign(context.get(), signature.data(), &size, data.data(), data.size()) != 1) {
        ERR_clear_error();
        return std::nullopt;
    }
    return std::string(signature.begin(), signature.end());
}

}  // namespace rolecall::claude
