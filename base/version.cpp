#include "base/version.hpp"

namespace rolecall {

std::string_view program_version() {
    return ROLECALL_VERSION;
}

}  // namespace rolecall
