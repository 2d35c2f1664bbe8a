// Reads text that was parsed before, to try a reader, a model or prompts on it. No record is stored.
#pragma once

#include <vector>

#include "pipeline/services.hpp"

namespace rolecall {

struct FreshReadings {
    std::vector<std::optional<Record>> records;  ///< In the order of the CVs; empty for one that was not read.
    std::optional<std::string> stopped{};        ///< Why not.
};

/// Traces and paid replies are kept only where the workspace holds that CV, so that `forget` reaches them.
/// For those CVs, the same call after a stop goes on where it stopped.
/// Throws Error, before anything is sent, for a missing key or an estimate that needs a budget.
FreshReadings read_afresh(const Workspace& workspace, const ServiceRequest& request, const std::vector<Cv>& cvs);

}  // namespace rolecall
