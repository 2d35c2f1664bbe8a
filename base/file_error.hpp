#pragma once

#include <cerrno>
#include <filesystem>
#include <string>
#include <system_error>

#include "base/error.hpp"

namespace rolecall {

/// "cannot write FILE: No space left on device.", for the system call that has just failed.
inline Error file_error(const char* verb, const std::filesystem::path& path) {
    const std::string reason = std::generic_category().message(errno);
    return Error{std::string("cannot ") + verb + ' ' + path.string() + ": " + reason + '.'};
}

}  // namespace rolecall
