// The life of one Message Batch: submitted once, awaited, read into the workspace, and deleted at the service.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agent/models/api.hpp"
#include "agent/models/batch_files.hpp"

namespace rolecall::claude {

class BatchService {
public:
    BatchService(Api& api, const BatchFiles& files, const Halt& halt) : api_(&api), files_(&files), halt_(&halt) {}

    /// From start to end. `bodies` are the requests, in the order of the manifest's tickets.
    Task<> run(Manifest& manifest, std::span<const std::string_view> bodies);

    /// Sees an earlier run's batch to its end. It leaves no results where the service never got it.
    Task<> resume(Manifest& manifest);

    /// Whether `resume` would have nothing to wait for.
    Task<bool> is_over(const Manifest& manifest);

    http::Url url() const { return api_->url_of("/v1/messages/batches"); }

private:
    Call call_of(std::string_view method, http::Url url, BodyCheck is_expected, std::string_view body = {}) const;
    /// Empty for a 404.
    Task<std::optional<std::string>> request(std::string_view method, http::Url url, BodyCheck is_expected);
    /// Null where the service has no such batch.
    Task<json::value> look_at(std::string batch_id);
    Task<bool> submit(Manifest& manifest, std::span<const std::string_view> bodies, int retries);
    /// Waits for the batch to end. False where it is gone, or is another's.
    Task<bool> collect(const Manifest& manifest, std::string batch_id);
    Task<bool> collect_unconfirmed(Manifest& manifest);
    Task<std::vector<std::string>> lookalikes(const Manifest& manifest);
    Task<> clear_away(const Manifest& manifest);
    http::Url url_of(const std::string& batch_id, std::string_view rest = {}) const;

    Api* api_;
    const BatchFiles* files_;
    const Halt* halt_;
};

}  // namespace rolecall::claude
