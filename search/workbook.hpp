#pragma once

#include <string>

#include "search/match.hpp"

namespace rolecall::search {

/// The bytes of an XLSX file, with a sheet each for the shortlist, its reasons and the requirements.
std::string workbook_of(const Shortlist& shortlist);

}  // namespace rolecall::search
