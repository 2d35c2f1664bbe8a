// A parse result as JSON: what the worker prints, the store caches and a trace keeps.
#pragma once

#include "base/json.hpp"
#include "documents/parse.hpp"

namespace rolecall {

json::value to_json(const ParseResult& result);

/// Throws std::exception for JSON of another shape.
ParseResult parse_result_from_json(const json::value& value);

}  // namespace rolecall
