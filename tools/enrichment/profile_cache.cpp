#include "tools/enrichment/profile_cache.hpp"

#include <fmt/core.h>

#include "base/draft_file.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

constexpr int cache_version = 1;
constexpr std::string_view prefix = "profile-";

std::string file_name(const std::string& address) {
    return fmt::format("{}{}.json", prefix, sha256_hex(address));
}

/// Empty for a copy that has been erased, or is damaged.
std::optional<Match> read_copy(const fs::path& file) {
    const auto kept = fs::exists(file) ? parse_json(read_file(file)) : std::nullopt;
    if (kept && integer_at(*kept, "/version") > cache_version) {
        throw RunStopped(fmt::format("{} was written by a newer rolecall. Upgrade to go on.", file.string()));
    }
    return kept ? std::optional(Match{static_cast<int>(integer_at(*kept, "/likelihood")), json_at(*kept, "/data")})
                : std::nullopt;
}

}  // namespace

std::optional<Match> ProfileCache::find(const std::string& address, const std::string& record_id) {
    if (auto own = read_copy(workspace_.artefacts(record_id) / file_name(address))) {
        return own;
    }
    for (auto [copy, end] = copies().equal_range(file_name(address)); copy != end; ++copy) {
        if (auto match = read_copy(copy->second)) {
            keep(address, record_id, *match);
            return match;
        }
    }
    return std::nullopt;
}

void ProfileCache::keep(const std::string& address, const std::string& record_id, const Match& match) {
    const fs::path file = workspace_.artefacts(record_id) / file_name(address);
    std::error_code reported_by_the_write;
    fs::create_directories(file.parent_path(), reported_by_the_write);
    try {
        replace_file(file, json_text(json::object{
                               {"version", cache_version}, {"likelihood", match.likelihood}, {"data", match.person}}));
    } catch (const Error& error) {
        throw RunStopped(fmt::format("{} Make room, and run the same command again.", error.what()));
    }
    copies().emplace(file.filename(), file);
}

bool ProfileCache::has(const std::string& address) {
    return copies().contains(file_name(address));
}

std::multimap<std::string, fs::path>& ProfileCache::copies() {
    if (!copies_) {
        copies_.emplace();
        // Every CV's artefacts. A folder that is erased under the walk ends it, at the price of a repeated look-up.
        std::error_code ended;
        for (fs::recursive_directory_iterator entry(workspace_.artefacts(""), ended), end; !ended && entry != end;
             entry.increment(ended)) {
            if (entry->path().filename().string().starts_with(prefix)) {
                copies_->emplace(entry->path().filename(), entry->path());
            }
        }
    }
    return *copies_;
}

}  // namespace rolecall
