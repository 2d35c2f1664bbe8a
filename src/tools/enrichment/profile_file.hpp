// Profiles that a team already holds, in People Data Labs' JSON.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "tools/profile_source.hpp"

namespace rolecall {

class ProfileFile final : public ProfileSource {
public:
    /// One reply or person, a list of them, or one on each line. Throws Error for anything else.
    /// `otherwise`, if not null, is asked for those that the file lacks.
    ProfileFile(const std::filesystem::path& file, int min_likelihood, ProfileSource* otherwise);

    Task<ProfileReply> fetch(std::string profile_url, std::string record_id) override;

    bool has(const std::string& address) const { return people_.contains(address); }
    const std::string& digest() const { return digest_; }

private:
    void add(const json::value& entry);

    int min_likelihood_;
    ProfileSource* otherwise_;
    std::string digest_;
    std::size_t addresses_seen_ = 0;
    std::map<std::string, std::string> people_;  ///< By address, as JSON text, which is smaller than a parsed value.
};

}  // namespace rolecall
