#pragma once

#include <string>

#include "documents/document.hpp"

namespace rolecall {

/// The lines' text alone, one to a line.
std::string plain_text(const Document& document);

/// What a model reads: each line behind its number (from 1), then the link targets.
std::string numbered_text(const Document& document);

}  // namespace rolecall
