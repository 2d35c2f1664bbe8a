#pragma once

#include <vector>

#include "documents/layout/slots.hpp"

namespace rolecall::layout {

/// Where a role's place or dates run down beside its description, they go before it instead of into it.
void hoist_side_notes(std::vector<Row>& rows, const Setting& setting);

}  // namespace rolecall::layout
