#include "pipeline/evaluation/paid_readings.hpp"

#include <fmt/core.h>

#include "agent/scripted_reader.hpp"
#include "base/draft_file.hpp"
#include "base/files.hpp"
#include "base/hash.hpp"
#include "pipeline/batch/batch.hpp"
#include "pipeline/batch/fingerprint.hpp"
#include "record/record_json.hpp"

namespace rolecall {
namespace {

/// Leaves out the budget, which a user raises to go on.
std::string trial_hash(const Workspace& workspace, const ServiceRequest& request) {
    Services services(request, workspace);
    LateNames unopened(workspace.reference_file(), services);
    const auto config = exists(workspace.config_file()) ? read_file(workspace.config_file()) : "";
    return sha256_hex(fmt::format("{}|{}|{}|{}|{}|{}", program_fingerprint(), services.model().value_or(""),
                                  services.context(unopened).prompts.version, services.enrichment(), request.redact,
                                  config));
}

}  // namespace

PaidReadings::PaidReadings(const Workspace& workspace, const ServiceRequest& request)
    : workspace_(workspace),
      store_(workspace),
      name_(fmt::format("trial-{:.16}.json", trial_hash(workspace, request))) {}

std::optional<Record> PaidReadings::find(const std::string& id) const {
    const auto kept = exists(file_of(id)) ? parse_json(read_file(file_of(id))) : std::nullopt;
    return kept ? std::optional(record_from_json(*kept)) : std::nullopt;
}

void PaidReadings::keep(const Record& record) {
    if (record.run.reader != built_in_reader && !is_worth_retrying(record) && store_.text(record.id)) {
        create_directories(workspace_.artefacts(record.id));
        replace_file(file_of(record.id), json_text(to_json(record)));
    }
}

void PaidReadings::drop(const std::string& id) const {
    std::filesystem::remove(file_of(id));
}

}  // namespace rolecall
