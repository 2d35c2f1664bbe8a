// What an export tells its user, a sentence to a line.
#pragma once

#include <string>

#include "pipeline/batch/erasure.hpp"
#include "store/exports/export.hpp"
#include "store/exports/postgres/sync.hpp"

namespace rolecall::cli {

std::string summary_text(const ExportSummary& summary, const ExportRequest& request);
std::string summary_text(const SyncSummary& summary);
std::string summary_text(const Subject& subject, Store& store);

}  // namespace rolecall::cli
