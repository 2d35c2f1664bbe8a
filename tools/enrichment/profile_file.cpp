#include "tools/enrichment/profile_file.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/json_sequence.hpp"
#include "base/text.hpp"
#include "tools/enrichment/profile_json.hpp"

namespace rolecall {
namespace {

void require_iso_dates(const json::value& person, const std::string& address) {
    for (const auto& job : array_at(person, "/experience")) {
        for (const char* pointer : {"/start_date", "/end_date"}) {
            if (const std::string date = string_at(job, pointer); !date.empty() && !parse_iso_date(date)) {
                throw Error(
                    fmt::format("--enrich-from: the profile of {} has the date {}. Write it as YYYY, YYYY-MM "
                                "or YYYY-MM-DD.",
                                address, date));
            }
        }
    }
}

}  // namespace

ProfileFile::ProfileFile(const std::filesystem::path& file, int min_likelihood) {
    const std::string text = decode_text(read_file(file));
    digest_ = sha256_hex(text);
    if (const auto line = for_each_json_value(text, [&](const json::value& entry) { add(entry, min_likelihood); })) {
        throw Error(
            fmt::format("{} stops being JSON on line {}. --enrich-from takes People Data Labs' replies as they came.",
                        file.string(), *line));
    }
    if (!has_addresses_) {
        throw Error(fmt::format("{} holds no person with a linkedin_url, by which profiles are matched to CVs.",
                                file.string()));
    }
}

void ProfileFile::add(const json::value& entry, int min_likelihood) {
    const json::value& data = json_at(entry, "/data");
    // As in the reply to a search.
    if (const auto* list = data.if_array()) {
        for (const auto& member : *list) {
            add(member, min_likelihood);
        }
        return;
    }
    const json::value& person = data.is_object() ? data : entry;
    const auto address = profile_address(string_at(person, "/linkedin_url"));
    const bool is_weak = json_at(entry, "/likelihood").is_number() && integer_at(entry, "/likelihood") < min_likelihood;
    has_addresses_ = has_addresses_ || address;
    if (address && !is_weak) {
        require_iso_dates(person, *address);
        people_[*address] = json_text(name_and_work_history(person));
    }
}

std::optional<json::value> ProfileFile::find(const std::string& address) const {
    const auto person = people_.find(address);
    return person == people_.end() ? std::nullopt : parse_json(person->second);
}

Task<ProfileReply> HeldProfiles::fetch(std::string address, std::string record_id) {
    if (auto person = file_->find(address)) {
        co_return ProfileReply{.profile = std::move(person)};
    }
    if (otherwise_ != nullptr) {
        co_return co_await otherwise_->fetch(std::move(address), std::move(record_id));
    }
    co_return ProfileReply{.why_none = "the file of profiles has no sure match"};
}

}  // namespace rolecall
