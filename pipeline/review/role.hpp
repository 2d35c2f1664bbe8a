// One role's correction.
#pragma once

#include "pipeline/review/typed_values.hpp"

namespace rolecall {

/// The role with the correction, marked as a person's, and without what no longer belongs to its values.
Role corrected_role(const Role& earlier, const RoleCorrection& correction, const std::vector<Line>& lines,
                    const Linker& linker, const TypedValues& values);

}  // namespace rolecall
