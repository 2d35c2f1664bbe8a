// Files compiled into the program by CMake's rolecall_embed, so that it runs from anywhere.
#pragma once

#include <span>
#include <stdexcept>
#include <string_view>

namespace rolecall {

struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

/// In order of name.
using EmbeddedFiles = std::span<const EmbeddedFile>;

inline std::string_view embedded_file(EmbeddedFiles files, std::string_view name) {
    for (const auto& file : files) {
        if (file.name == name) {
            return file.bytes;
        }
    }
    throw std::logic_error("no embedded file " + std::string(name));
}

}  // namespace rolecall
