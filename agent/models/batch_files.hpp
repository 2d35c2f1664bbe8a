// What lets a run with Message Batches resume. A restarted conversation makes the same requests again, and finds each
// one's result among its CV's artefacts, or the batch that it is in.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "store/workspace.hpp"

namespace rolecall::claude {

/// One request of one CV.
struct Ticket {
    std::string record_id;
    std::string digest;  ///< Of the request and its place in the conversation.

    auto operator<=>(const Ticket&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

/// Written before its batch is submitted. It holds nothing but hashes.
struct Manifest {
    std::string name;             ///< Random. The request at index N has the custom id "name-N".
    std::int64_t created_at = 0;  ///< Unix time.
    std::vector<Ticket> tickets{};
    std::string batch_id{};  ///< Empty until the service has confirmed it.
};

/// Each function throws an Error for a file that it cannot write.
class BatchFiles {
public:
    explicit BatchFiles(Workspace workspace) : workspace_(std::move(workspace)) {}

    std::vector<Manifest> manifests() const;
    void begin(const Manifest& manifest) const;
    void confirm(const Manifest& manifest) const;
    void end(const Manifest& manifest) const;

    /// Keeps nothing for a CV that was erased since its batch began.
    void keep_result(const Ticket& ticket, const json::value& result) const;
    std::optional<json::value> result(const Ticket& ticket) const;
    void drop_result(const Ticket& ticket) const;
    void drop_results(const std::string& record_id) const;

private:
    std::filesystem::path manifest_folder() const { return workspace_.root() / "batches"; }
    std::filesystem::path file_of(const Manifest& manifest) const;
    std::filesystem::path folder_of(const std::string& record_id) const;
    std::filesystem::path file_of(const Ticket& ticket) const;

    Workspace workspace_;
};

}  // namespace rolecall::claude
