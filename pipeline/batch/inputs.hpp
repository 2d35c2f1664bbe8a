// From what the user typed to the list of files that a run reads.
#pragma once

#include <filesystem>
#include <functional>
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
    std::optional<ParseFailure> failure{};  ///< For a container that could not be listed, or holds no CV.
    Receipts receipts{};
    bool is_urgent = false;  ///< Only for one that joins a run under way: see `BatchEvents::next_urgent`.
    Text message{};          ///< The path of the message that it came with.
};

struct SkippedFile {
    std::string path;
    std::string kind;  ///< ".json", "lock file", "hidden folder", ...
};

std::map<std::string, int> count_by_kind(const std::vector<SkippedFile>& files);

struct Inputs {
    std::vector<Input> files{};  ///< In path order, each once.
    std::vector<SkippedFile> skipped{};
};

/// Asked once for each file, and for each message of a mailbox, before it is opened or counted.
struct InputFilter {
    std::function<bool(const std::string& file)> takes_file = [](auto&&...) { return true; };
    std::function<bool(const std::string& file, std::string_view message)> takes_message = [](auto&&...) {
        return true;
    };
};

/// Walks folders, and opens archives and mail. A path that does not exist is an input too, so that it gets a record.
Inputs find_inputs(const std::vector<std::string>& paths, const std::filesystem::path& workspace,
                   const InputFilter& filter = {});

/// The paths in a list with one to a line.
std::vector<std::string> listed_paths(std::string_view bytes);

}  // namespace rolecall
