// An uploaded CV has no other home, so it is kept among its record's artefacts, where erasure finds it. An archive or
// a message is taken apart and not kept, as it would hold a person's CV after they were erased.
#pragma once

#include <cstdint>
#include <vector>

#include "pipeline/batch/inputs.hpp"
#include "store/store.hpp"

namespace rolecall::web {

struct Upload {
    std::filesystem::path file;  ///< Temporary, and under the name that it was sent by.
    Receipt receipt{};
};

/// Gives inputs that outlive the upload's file, and logs what became of each. Throws an HttpError, with nothing kept or
/// logged, for an archive that holds more than `most_bytes`.
Inputs keep_upload(Store& store, const Workspace& workspace, const Upload& upload, std::uint64_t most_bytes);

/// The id that its record will have.
std::string record_id_of(const Input& kept);

/// Those that were kept and have no record yet.
std::vector<Input> unread_uploads(Store& store);

}  // namespace rolecall::web
