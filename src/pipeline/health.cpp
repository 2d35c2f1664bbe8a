#include "pipeline/health.hpp"

#include <fmt/core.h>

#include "base/http/environment.hpp"
#include "documents/installation.hpp"
#include "pipeline/config.hpp"
#include "store/store.hpp"

namespace rolecall {
namespace {

Diagnosis of_key(bool is_set, std::string_view variable, std::string_view option, bool is_needed) {
    if (is_set) {
        return {Health::fine, fmt::format("There is a key for {}. It was not tried.", option)};
    }
    return {is_needed ? Health::broken : Health::optional,
            fmt::format("{} is not set, which {} needs.", variable, option)};
}

void diagnose_workspace(const std::filesystem::path& root, std::vector<Diagnosis>& found) {
    Config config;
    if (std::filesystem::exists(root)) {
        const Workspace workspace(root);
        config = read_config(workspace.config_file());
        const Reference reference(workspace.reference_file());
        Store store(workspace);
        found.push_back(
            {Health::fine, fmt::format("The workspace {} opens: {} accepted, {} to review, {} failed.",
                                       workspace.root().string(), store.count(Standing::accepted),
                                       store.count(Standing::needs_review), store.count(Standing::failed))});
    } else {
        found.push_back({Health::fine, fmt::format("The workspace {} will be made on first use.", root.string())});
    }
    if (config.offline) {
        found.push_back({Health::fine, "The config says offline = true, so nothing leaves this machine."});
        return;
    }
    const ServiceRequest usual = settle_request({}, config);
    found.push_back(of_key(!claude::endpoint_from_environment().key.empty(), "ANTHROPIC_API_KEY", "--model",
                           usual.model.has_value()));
    found.push_back(of_key(!http::secret_from("PDL_API_KEY").empty(), "PDL_API_KEY", "--enrich", usual.enrich));
}

}  // namespace

std::vector<Diagnosis> diagnose(const std::filesystem::path& workspace) {
    std::vector<Diagnosis> found;
    for (const auto& missing : missing_for_parsing()) {
        found.push_back({Health::broken, missing.message()});
    }
    if (found.empty()) {
        found.push_back({Health::fine, "The parsers, LibreOffice and the OCR languages are installed."});
    }
    try {
        diagnose_workspace(workspace, found);
    } catch (const Error& error) {
        found.push_back({Health::broken, error.what()});
    }
    return found;
}

}  // namespace rolecall
