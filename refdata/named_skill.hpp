#pragma once

#include <string>

namespace rolecall {

/// A name of the reference data's, as some text has it.
struct NamedSkill {
    std::string written;
    std::string id;
};

}  // namespace rolecall
