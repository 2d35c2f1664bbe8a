// Profiles that a team already holds, in People Data Labs' JSON.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "tools/enrichment/profile_source.hpp"

namespace rolecall {

class ProfileFile {
public:
    /// One reply or person, a list of them, or one on each line. Throws Error for anything else.
    ProfileFile(const std::filesystem::path& file, int min_likelihood);

    /// In the form of a ProfileReply's `profile`.
    std::optional<json::value> find(const std::string& address) const;
    const std::string& digest() const { return digest_; }

private:
    void add(const json::value& entry, int min_likelihood);

    std::string digest_;
    bool has_addresses_ = false;
    std::map<std::string, std::string> people_;  ///< By address, as JSON text, which is smaller than a parsed value.
};

class HeldProfiles final : public ProfileSource {
public:
    /// `otherwise`, if not null, is asked for those that the file lacks.
    HeldProfiles(const ProfileFile& file, ProfileSource* otherwise) : file_(&file), otherwise_(otherwise) {}

    Task<ProfileReply> fetch(std::string address, std::string record_id) override;

private:
    const ProfileFile* file_;
    ProfileSource* otherwise_;
};

}  // namespace rolecall
