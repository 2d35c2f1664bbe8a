// Whole files. Each function throws an Error that names the file and the system's reason.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace rolecall {

std::string read_file(const std::filesystem::path& path);

/// Creates the file if need be, readable by its owner alone.
void append_to_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace rolecall
