// For `extract --watch`: the files that have finished arriving since the last look.
// It polls, as inotify hears nothing of what another machine writes to a shared folder.
#pragma once

#include <map>
#include <set>
#include <stop_token>

#include "pipeline/batch/inputs.hpp"

namespace rolecall {

class Arrivals {
public:
    Arrivals(std::vector<std::string> paths, std::filesystem::path workspace)
        : paths_(std::move(paths)), workspace_(std::move(workspace)) {}

    /// Blocks until there are some. Empty once it is asked to stop.
    std::optional<Inputs> next(const std::stop_token& stop);

private:
    struct Sighting {
        std::uintmax_t size = 0;
        std::filesystem::file_time_type changed{};
        int quiet_polls = 0;
        bool is_taken = false;
    };

    bool has_arrived(const std::string& file, std::map<std::string, Sighting>& before);

    std::vector<std::string> paths_;
    std::filesystem::path workspace_;
    std::map<std::string, Sighting> sightings_;
    std::set<std::string> messages_;  ///< Hashes, so that a mailbox which grows gives only its new ones.
};

}  // namespace rolecall
