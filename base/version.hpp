#pragma once

#include <string_view>

namespace rolecall {

std::string_view program_version();

}  // namespace rolecall
