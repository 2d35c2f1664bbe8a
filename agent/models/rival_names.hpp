#pragma once

#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall::claude {

struct RivalName {
    TextRange at;
    bool is_likely = false;  ///< By a label, a given name or an address. Else it may as well be a firm or a skill.
};

/// Everything that may be a person's name or a part of one: the reader may have chosen the wrong one.
/// `zone` is `personal_zone`'s.
std::vector<RivalName> rival_names(const WordedLines& lines, const Outline& outline, const std::vector<bool>& zone);

}  // namespace rolecall::claude
