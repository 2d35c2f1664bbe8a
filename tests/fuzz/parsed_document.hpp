#pragma once

#include "documents/document_json.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {

/// A worker's answer that fails rolecall's validation would cost the CV. The worker cleans the other parts itself.
inline void require_parent_accepts(Document document) {
    document.links.clear();
    document.words.clear();
    document.hidden.clear();
    const json::value answer = to_json(ParseResult(std::move(document)));
    require_sound(answer);
    require(to_json(parse_result_from_json(answer)) == answer);
}

}  // namespace rolecall::fuzz
