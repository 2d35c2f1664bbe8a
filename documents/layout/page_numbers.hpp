// The numbers that are printed on pages, and the pages that they show to be missing.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "documents/layout/fragments.hpp"

namespace rolecall::layout {

/// "Page 2 of 3", "- 2 -" and the like, with nothing else.
bool is_page_number(std::string_view text);

/// Removes "Page 2 of 3", "2/3" or a lone "2" from a cell's words, and says whether it was there.
bool remove_page_number(std::vector<std::string>& words, std::size_t page);

/// By printed number, in order. `fragments` are those of each page, running lines included.
std::vector<int> missing_pages(const std::vector<Fragments>& fragments, const std::vector<PageWords>& pages);

/// The same for a format without pages, whose text was copied from some with their numbers.
std::vector<int> missing_pages(const Lines& lines);

}  // namespace rolecall::layout
