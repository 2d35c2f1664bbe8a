// A reader's run on CVs whose truth is known. The workspace's records stay as they are.
#pragma once

#include <filesystem>
#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "pipeline/evaluation/labels.hpp"
#include "pipeline/services.hpp"

namespace rolecall {

/// Under the name that a label has: the file's, and the record's id.
using RecordsByName = std::map<std::string, Record>;

struct Trial {
    std::vector<Label> labels;
    std::vector<Record> records{};
    std::optional<std::string> stopped{};  ///< Why some labels have no record. The same call resumes.
    std::size_t only_accepted = 0;         ///< Reviewed records that nothing shows to have been read.
};

Trial try_on_folder(const Workspace& workspace, const ServiceRequest& request, const std::filesystem::path& folder,
                    const std::stop_token& stop);

/// On the stored text of each record that a person corrected, or found right in an audit. One that was only accepted
/// may not have been read, and is the reader's own answer, so it counts only if `trusts_accepted`.
Trial try_on_reviewed(const Workspace& workspace, const ServiceRequest& request, bool trusts_accepted);

RecordsByName by_name(const std::vector<Record>& records);

/// JSON Lines, as `extract` and `eval --save` write them.
std::vector<Record> read_records(const std::filesystem::path& file);

}  // namespace rolecall
