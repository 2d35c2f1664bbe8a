// Files that their name shows to be no CV. Each `kind` is what the summary counts them as, and empty for the rest.
#pragma once

#include <filesystem>
#include <string>

#include "record/record.hpp"

namespace rolecall {

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// What programs leave beside a document. A shell's `*` names these too, so they are skipped even when named.
Text litter_kind(const std::filesystem::path& path);

Text skipped_kind(const std::filesystem::path& path);

/// The same within an archive, where a hidden folder's files are met one by one.
Text skipped_member_kind(const std::filesystem::path& member);

bool is_hidden_folder(const std::string& name);

}  // namespace rolecall
