// One input of a run, from its hash to the record that stands for it.
#pragma once

#include "pipeline/batch/batch.hpp"

namespace rolecall {

/// Reads the CV if the resume rules say so. The caller holds its claim.
Task<BatchResult> extract_one(Batch& batch, const Input& input, const Identity& identity);

/// For bytes that this run has met under another name.
BatchResult copy_of(Batch& batch, const Input& input, const std::string& id, const Receipts& further);

}  // namespace rolecall
