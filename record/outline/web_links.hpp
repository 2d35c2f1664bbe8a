#pragma once

#include <vector>

#include "record/outline/outline.hpp"

namespace rolecall {

/// The web addresses that a CV writes out, in order, joined where they wrap.
std::vector<Mention> find_links(const Document& document);

}  // namespace rolecall
