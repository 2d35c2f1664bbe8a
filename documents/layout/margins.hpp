// Running headers and footers, which would otherwise stand in the middle of a role that crosses a page.
#pragma once

#include <vector>

#include "documents/layout/fragments.hpp"

namespace rolecall::layout {

/// Takes them off the pages, and returns one of each but for bare page numbers: a footer may hold the only phone
/// number. The first page keeps its header, which is often the CV's own.
Lines take_running_lines(std::vector<Fragments>& fragments, const std::vector<PageWords>& pages);

}  // namespace rolecall::layout
