#include "store/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "store/database.hpp"

namespace rolecall {
namespace {

constexpr std::size_t longest_reviewer_bytes = 80;

/// Two names that differ only in case, accents or punctuation would pass for each other in a history.
std::optional<ReviewerToken> token_in_use(Store& store, std::string_view name) {
    const auto tokens = reviewer_tokens(store);
    const auto found = std::ranges::find_if(tokens, [wanted = folded_words(valid_utf8(name))](const auto& token) {
        return !token.revoked_at && folded_words(token.name) == wanted;
    });
    return found == tokens.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::string add_token(Store& store, std::string_view name, bool is_read_only) {
    const std::string tidy = printable(collapse_spaces(valid_utf8(name)));
    if (words_of(tidy).empty() || tidy.size() > longest_reviewer_bytes ||
        padded_words(tidy).find(padded_words(server_token_name)) != std::string::npos) {
        throw Error(fmt::format("give the reviewer's name, in up to {} bytes and without the words \"{}\".",
                                longest_reviewer_bytes, server_token_name));
    }
    std::string token = random_hex(24);
    store.database().write([&] {
        if (const auto held = token_in_use(store, tidy)) {
            throw Error(fmt::format("{} has a token. To replace it, run `rolecall token revoke` first.", held->name));
        }
        store.database().run("INSERT INTO tokens VALUES (?, ?, ?, ?, NULL)", sha256_hex(token), tidy, is_read_only,
                             utc_now());
    });
    return token;
}

void revoke_token(Store& store, std::string_view name) {
    const auto held = token_in_use(store, name);
    if (!held) {
        throw Error(fmt::format("\"{}\" has no token in use. `rolecall token list` shows who has.", name));
    }
    store.database().run("UPDATE tokens SET revoked_at = ? WHERE digest = ?", utc_now(), held->digest);
}

std::vector<ReviewerToken> reviewer_tokens(Store& store) {
    std::vector<ReviewerToken> tokens;
    for (auto row = store.database().query(
             "SELECT digest, name, read_only, created_at, revoked_at FROM tokens ORDER BY created_at, name");
         row.next();) {
        tokens.push_back({row.text(0), row.text(1), row.integer(2) != 0, row.text(3), row.optional_text(4)});
    }
    return tokens;
}

}  // namespace rolecall
