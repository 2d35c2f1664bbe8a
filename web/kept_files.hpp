// An uploaded CV has no other home, so it is kept among its record's belongings, where erasure finds it. An archive is
// taken apart and not kept, as it would hold a person's CV after they were erased.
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

/// Gives inputs that outlive the upload's file. Throws a Refusal, with nothing kept, for an archive that holds more
/// than `most_bytes`.
Inputs keep_upload(Store& store, const Workspace& workspace, const Upload& upload, std::uint64_t most_bytes);

/// The id that a kept file's record will have; empty for an input that could not be unpacked.
Text record_id_of(const Input& kept);

/// Those that were kept and have no record yet.
std::vector<Input> unread_uploads(Store& store);

}  // namespace rolecall::web
