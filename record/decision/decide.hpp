// The one place where a CV's readings become its record, and where it is held or not.
//
// An invariant (record/checks) holds, or the record is not accepted. An opinion is never a veto: the built-in reading
// stands by its measured confidence, and a model's where a second reading agrees.
#pragma once

#include "record/decision/evidence.hpp"

namespace rolecall {

/// With its flags and status, and without id, source or run. `look_up` links the roles that a vote has changed.
Record decide(const CvEvidence& evidence, const LookUp& look_up);

}  // namespace rolecall
