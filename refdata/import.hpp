// Loads lists into the reference database, all or nothing.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "refdata/entry.hpp"
#include "refdata/lookup.hpp"

namespace rolecall {

struct ImportRequest {
    ReferenceKind kind{};
    std::vector<std::filesystem::path> files{};
    bool replace = false;            ///< Drop everything of the kind first. The starter data goes in any case.
    std::vector<std::string> map{};  ///< "name=Company Name"
    std::function<void(std::int64_t rows)> on_progress{};
};

/// Each entry counts once, however many rows and files speak of it.
struct ImportReport {
    std::int64_t added = 0;
    std::int64_t updated = 0;
    std::int64_t unchanged = 0;
    std::int64_t outranked = 0;  ///< Left out, as a list of higher rank has the id.
    std::int64_t dropped = 0;
    std::vector<std::string> unused{};  ///< Sentences that name columns and sheets.
};

/// Throws an Error that lists the bad rows by line, and then has changed nothing.
ImportReport import_lists(const std::filesystem::path& reference_file, const ImportRequest& request);

/// Folds white space as an import does, and says what is wrong with the entry, if anything.
std::string tidy_entry(refdata::Entry& entry);

}  // namespace rolecall
