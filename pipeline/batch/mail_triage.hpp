// Which parts of a message are read as CVs. A part is set aside only on evidence; in doubt it gets a record.
#pragma once

#include <functional>
#include <span>

#include "documents/container.hpp"
#include "documents/parse.hpp"
#include "record/record.hpp"

namespace rolecall {

using ParsePart = std::function<ParseResult(const ContainerPart&)>;

/// For each of one message's parts, what it is counted as ("logo", "cover letter"), or nothing where it is to be read.
/// It parses only what it must: a lone attachment is read whatever it holds.
std::vector<Text> triage(std::span<const ContainerPart* const> parts, const ParsePart& parse);

}  // namespace rolecall
