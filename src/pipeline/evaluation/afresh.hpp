// Reads text that was parsed before, to try a reader, a model or prompts on it. No record is stored.
#pragma once

#include <vector>

#include "pipeline/services.hpp"

namespace rolecall {

/// The records, in the order of the CVs. A trace is kept where the workspace holds that CV, so that `forget` reaches
/// it. Throws Error, before anything is sent, for a missing key or an estimate that needs a budget.
std::vector<Record> read_afresh(const Workspace& workspace, const ServiceRequest& request, const std::vector<Cv>& cvs);

}  // namespace rolecall
