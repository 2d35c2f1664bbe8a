// The options of every command that may use an outside service.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "pipeline/services.hpp"

namespace rolecall::cli {

/// A command's own options, then --model, --prompts, --enrich, --enrich-from, --concurrency, --budget, --redact and
/// --batch-api.
std::vector<Option> with_service_options(std::vector<Option> own);

ServiceRequest service_request(const Arguments& arguments);

}  // namespace rolecall::cli
