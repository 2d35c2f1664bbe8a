#pragma once

#include "documents/layout/lines.hpp"

namespace rolecall::layout {

/// The last step for a format without pages: joins ranges typed over two lines, measures indents and gaps, finishes.
void settle(Lines& lines);

}  // namespace rolecall::layout
