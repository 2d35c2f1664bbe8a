// A team's own list of its CVs: each file's path, the candidate's id, and the day it was received.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/batch/inputs.hpp"

namespace rolecall {

struct ManifestRow {
    std::size_t line = 0;
    std::string path{};
    Text external_id{};
    std::optional<PartialDate> received{};
};

struct Manifest {
    std::filesystem::path file;
    bool has_id_column = false;
    std::vector<ManifestRow> rows{};
    std::vector<std::string> notices{};
};

/// None for what stands for no value, such as NULL or #N/A.
Text external_id_in(std::string_view typed);

/// Throws an Error that names the line, for a row that cannot be read with certainty.
Manifest read_manifest(const std::filesystem::path& file);

/// The rows' files, for a run that names no others.
std::vector<std::string> paths_of(const Manifest& manifest);

/// A row's path starts from the manifest's folder, the current one, or the folder or archive that holds the input.
/// Gives the manifest's notices, and those of rows without a file and files without a row.
std::vector<std::string> apply_manifest(const Manifest& manifest, std::vector<Input>& inputs);

}  // namespace rolecall
