#include "pipeline/health.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include "base/http/environment.hpp"
#include "documents/installation.hpp"
#include "pipeline/config.hpp"
#include "store/store.hpp"

namespace rolecall {
namespace {

using Diagnoses = std::vector<Diagnosis>;

void diagnose_parsers(Diagnoses& found) {
    const auto missing = missing_for_parsing();
    for (const auto& part : missing) {
        found.push_back({Health::problem, part.message()});
    }
    if (missing.empty()) {
        found.push_back({Health::ok, "The parsers, LibreOffice and the OCR languages are installed."});
    }
}

Diagnosis of_future_workspace(const std::filesystem::path& root) {
    auto nearest = std::filesystem::absolute(root);
    while (!std::filesystem::exists(nearest)) {
        nearest = nearest.parent_path();
    }
    if (!std::filesystem::is_directory(nearest) || access(nearest.c_str(), W_OK) != 0) {
        return {Health::problem, fmt::format("The workspace {} cannot be made, as {} is no folder that you may write "
                                             "in. Choose another with --workspace.",
                                             root.string(), nearest.string())};
    }
    return {Health::ok, fmt::format("The workspace {} will be made on first use.", root.string())};
}

Diagnosis of_databases(const Workspace& workspace) {
    const Reference reference(workspace.reference_file());
    Store store(workspace);
    return {Health::ok, fmt::format("The workspace {} opens: {} accepted, {} to review, {} failed.",
                                    workspace.root().string(), store.count(Standing::accepted),
                                    store.count(Standing::needs_review), store.count(Standing::failed))};
}

struct Key {
    std::string_view variable;
    std::string_view option;
    bool is_set = false;
    bool is_configured = false;  ///< The config stands in for the option.
};

Diagnosis of_key(const Key& key) {
    const auto* use = key.is_configured ? " The config asks for that on every run." : "";
    if (key.is_set) {
        return {Health::ok,
                fmt::format("The key for {} comes from {}. It was not tried.{}", key.option, key.variable, use)};
    }
    return {key.is_configured ? Health::problem : Health::optional,
            fmt::format("{} is not set, which {} needs.{}", key.variable, key.option, use)};
}

Diagnosis of_host(const claude::Host& host, const std::string& model) {
    return {Health::ok,
            fmt::format("--model would use {} at {}{}, and ask for {}.", host.title, http::host_of(host.base),
                        host.base.target, model_at(host, {.id = model}).id_at_host)};
}

void diagnose_services(const Config& config, Diagnoses& found) {
    if (config.offline) {
        found.push_back({Health::ok, "The config says offline = true, so no CV goes to a model or a provider."});
        return;
    }
    const ServiceRequest usual = settle_request({}, config);
    const claude::Host host = claude::make_host(config.hosts.at(config.host));
    found.push_back(of_host(host, usual.model.value_or("claude") == "claude" ? config.first_model : *usual.model));
    found.push_back(of_key({.variable = host.credentials.origin,
                            .option = "--model",
                            .is_set = host.credentials.is_set(),
                            .is_configured = usual.model.has_value()}));
    found.push_back(of_key({.variable = "PDL_API_KEY",
                            .option = "--enrich",
                            .is_set = !http::secret_from("PDL_API_KEY").empty(),
                            .is_configured = usual.enrich}));
}

void diagnose_workspace(const std::filesystem::path& root, Diagnoses& found) {
    if (!Workspace::exists_at(root)) {
        found.push_back(of_future_workspace(root));
        diagnose_services(read_config({}), found);
        return;
    }
    const Workspace workspace(root);
    found.push_back(of_databases(workspace));
    diagnose_services(read_config(workspace.config_file()), found);
    // Refuses what a run would: a missing prompts folder, options that clash, a budget without prices.
    const Services usual({}, workspace);
}

}  // namespace

std::vector<Diagnosis> diagnose(const std::filesystem::path& workspace) {
    Diagnoses found;
    diagnose_parsers(found);
    try {
        diagnose_workspace(workspace, found);
    } catch (const std::runtime_error& error) {
        found.push_back({Health::problem, error.what()});
    }
    return found;
}

}  // namespace rolecall
