// A submission in the shape of submit_record's schema.
#pragma once

#include "base/json.hpp"
#include "record/submission.hpp"

namespace rolecall {

json::value to_json(const Submission& submission);

/// Throws std::exception for JSON of another shape.
Submission submission_from_json(const json::value& value);

}  // namespace rolecall
