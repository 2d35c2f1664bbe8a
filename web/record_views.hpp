// The shapes in which several routes give records, runs and problems.
#pragma once

#include "pipeline/review/desk.hpp"
#include "store/browse.hpp"
#include "web/api.hpp"

namespace rolecall::web {

/// Throws an HttpError where there is no such record.
StoredRecord stored_record(const Call& call);

/// The record with its standing, revision, doubts and history.
json::value record_view(const Call& call);

/// Leaves out those that were erased meanwhile.
json::array summaries(Store& store, const std::vector<std::string>& ids);

json::value run_view(const ListedRun& listed);

HttpError error_of(const CorrectionRefused& refused);

}  // namespace rolecall::web
