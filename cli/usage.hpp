// What is wrong with a command line, said so that the user can mend it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "cli/command.hpp"

namespace rolecall::cli {

struct Typed {
    const Command* command = nullptr;
    Arguments::Values values{};
    std::vector<std::string> unknown{};  ///< The words that the command has no place for.
};

/// The first mistake, in whole sentences.
std::optional<std::string> mistake_in(const Typed& typed);

/// The mistake, and where this command's help is.
Error usage_error(const Command& command, std::string_view mistake);

}  // namespace rolecall::cli
