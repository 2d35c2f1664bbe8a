// Hashes of rolecall's own source, taken by the build. What an earlier release stored is stale exactly when the code
// that made it has changed, and nobody has to remember to raise a number.
#pragma once

namespace rolecall {

/// Of all that turns bytes into lines.
const char* parser_fingerprint();

/// Of all that turns bytes into a record.
const char* program_fingerprint();

}  // namespace rolecall
