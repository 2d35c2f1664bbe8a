// Profiles that were paid for. Each CV that uses one keeps its own copy among its artefacts, and there is no index:
// so two CVs with one address are billed once, and erasing both leaves nothing, not even a hash of the address.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "store/workspace.hpp"

namespace rolecall {

struct Match {
    int likelihood = 0;  ///< That it is the right person, from 1 to 10.
    json::value person;
};

class ProfileCache {
public:
    explicit ProfileCache(Workspace workspace) : workspace_(std::move(workspace)) {}

    /// Any CV's copy, of which this CV then gets its own.
    std::optional<Match> find(const std::string& address, const std::string& record_id);
    void keep(const std::string& address, const std::string& record_id, const Match& match);

    bool has(const std::string& address);

private:
    /// By file name. One pass over the workspace, on first use.
    std::multimap<std::string, std::filesystem::path>& copies();

    Workspace workspace_;
    std::optional<std::multimap<std::string, std::filesystem::path>> copies_;
};

}  // namespace rolecall
