#include "base/hash.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace rolecall {
namespace {

const unsigned char* unsigned_bytes(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace

std::string sha256_hex(std::string_view bytes) {
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    SHA256(unsigned_bytes(bytes), bytes.size(), digest.data());
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string random_hex(std::size_t bytes) {
    std::vector<unsigned char> noise(bytes);
    if (RAND_bytes(noise.data(), static_cast<int>(bytes)) != 1) {
        throw std::runtime_error("the system gave no random bytes");
    }
    return fmt::format("{:02x}", fmt::join(noise, ""));
}

std::string to_base64(std::string_view bytes) {
    std::string out((bytes.size() + 2) / 3 * 4, '\0');
    EVP_EncodeBlock(reinterpret_cast<unsigned char*>(out.data()), unsigned_bytes(bytes),
                    static_cast<int>(bytes.size()));
    return out;
}

}  // namespace rolecall
