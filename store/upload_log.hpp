// The lasting list of the files that were sent to the server, and what became of each.
//
// An entry with a record is erased with it. A file that was skipped or refused has no record and was never read, but
// its name may still be a person's, so erasure goes by the name.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "store/store.hpp"

namespace rolecall {

/// `duplicate`: the workspace had these bytes already.
BOOST_DEFINE_ENUM_CLASS(UploadOutcome, taken, duplicate, skipped, refused)

struct UploadEntry {
    Text path{};  ///< Empty once erased.
    UploadOutcome outcome{};
    Text reason{};  ///< Why it was skipped or refused, or has no bytes to read.
    Text id{};      ///< Of the record that it has, or will have.
    Text external_id{};
    std::string at{};
};

json::object to_json(const UploadEntry& entry);

/// Whether a file with this id was ever admitted, and not erased since.
bool is_admitted(Store& store, std::string_view id);

/// Logs the files of one upload, as of now.
void log_upload(Store& store, const std::vector<UploadEntry>& entries);

struct UploadFilter {
    std::optional<UploadOutcome> outcome{};
    std::string name_part{};  ///< Case and accents do not count.
};

struct UploadListing {
    std::int64_t total = 0;
    std::map<UploadOutcome, std::int64_t> outcomes{};  ///< Of those that fit `name_part`.
    std::vector<UploadEntry> entries{};                ///< Newest first.
};

UploadListing list_uploads(Store& store, const UploadFilter& filter, std::size_t offset, std::size_t limit);

/// The same for a CV and the files that lie beside it under its name: a/cv.pdf, a/cv.json and __MACOSX/a/._cv.pdf.
std::string path_stem(std::string_view path);

/// For a subject's report: this file's entries, and those without a record that are plainly the same person's.
std::vector<UploadEntry> uploads_of(Store& store, const std::string& id);

/// Blanks the entries without a record that may be these files' people's. Call it while the records still exist.
void erase_upload_names(Store& store, const std::vector<std::string>& ids);

/// These three reach entries of people who have no record. True if there were any: the store then needs a `scrub`.
bool erase_upload_names_like(Store& store, std::string_view email);
bool erase_upload_names_under(Store& store, std::string_view external_id);
bool erase_unread_uploads(Store& store, int older_than_days);

}  // namespace rolecall
