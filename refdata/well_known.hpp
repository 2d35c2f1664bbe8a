// What the starter data knows of famous employers, which stays true once a team's list has replaced it.
#pragma once

#include "refdata/words.hpp"

namespace rolecall::refdata {

struct WellKnown {
    Words keys;            ///< Of its name, then its aliases.
    bool is_unit = false;  ///< Of another famous employer.
};

/// Null for any other name.
const WellKnown* well_known(WordSpan name);

}  // namespace rolecall::refdata
