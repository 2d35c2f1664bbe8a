// Which text is each role's. Readers are loose about where an entry ends, so code settles it: no line that was cited is
// lost between two roles, and the roles' texts together grow no faster than the CV.
#pragma once

#include <string>
#include <vector>

#include "record/checks/grounded_role.hpp"

namespace rolecall {

struct EntryText {
    Lines lines{};
    std::string raw{};
    Text description{};
};

/// One for each role.
std::vector<EntryText> entry_texts(const std::vector<GroundedRole>& roles, const CvText& cv);

/// A longer line is a page without breaks, of which a role has only its part.
inline constexpr std::size_t longest_shared_line = 600;

}  // namespace rolecall
