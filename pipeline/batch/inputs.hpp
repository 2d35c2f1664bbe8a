// From what the user typed to the list of files that a run reads.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "record/record.hpp"
#include "store/places.hpp"
#include "store/receipts.hpp"

namespace rolecall {

struct Input {
    Place place;
    /// Its path below the folder or archive that was named, which is the same on every machine.
    std::string name{};
    std::optional<ParseFailure> failure{};  ///< For a folder or an archive that could not be listed.
    Receipts receipts{};
};

struct Inputs {
    std::vector<Input> files{};            ///< In path order, each once.
    std::map<std::string, int> skipped{};  ///< By kind: ".json", "lock file", "hidden folder", ...
};

/// Walks folders and opens zip archives. A path that does not exist is an input too, so that it gets a record.
Inputs find_inputs(const std::vector<std::string>& paths, const std::filesystem::path& workspace);

/// The paths in a list with one to a line.
std::vector<std::string> listed_paths(std::string_view bytes);

}  // namespace rolecall
