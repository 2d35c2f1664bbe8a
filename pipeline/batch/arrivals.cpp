#include "pipeline/batch/arrivals.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <utility>

#include "base/descriptor.hpp"
#include "base/hash.hpp"

namespace rolecall {
namespace {

constexpr std::chrono::seconds between_polls(1);
constexpr int quiet_polls_needed = 2;

/// As browsers and transfer programs name a file until it is whole.
bool is_named_unfinished(std::string_view file) {
    constexpr auto endings = std::to_array<std::string_view>({".crdownload", ".filepart", ".part", ".partial", ".tmp"});
    return std::ranges::any_of(endings, [&](std::string_view ending) { return file.ends_with(ending); });
}

/// The system refuses a lease on such a file. It tells only of this user's files, and of this machine's programs.
bool is_open_for_writing(const std::string& file) {
    const int number = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (number < 0) {
        return false;
    }
    const Descriptor opened(number, "cannot open a file");
    fcntl(number, F_SETSIG, SIGURG);  // A writer that comes meanwhile sends this, which is ignored, and not SIGIO.
    return fcntl(number, F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
}

}  // namespace

bool Arrivals::has_arrived(const std::string& file, std::map<std::string, Sighting>& before) {
    std::error_code reported_when_read;
    const Sighting now{std::filesystem::file_size(file, reported_when_read),
                       std::filesystem::last_write_time(file, reported_when_read)};
    const auto earlier = before.extract(file);
    const bool is_same = earlier && earlier.mapped().size == now.size && earlier.mapped().changed == now.changed;
    Sighting& sighting = sightings_.try_emplace(file, is_same ? earlier.mapped() : now).first->second;
    if (!is_same || sighting.is_taken) {
        return false;
    }
    // A network file system may refuse every lease, so a file that seems open is still taken in the end.
    constexpr int most_quiet_polls = 60;
    ++sighting.quiet_polls;
    sighting.is_taken =
        sighting.quiet_polls >= most_quiet_polls ||
        (sighting.quiet_polls >= quiet_polls_needed && !is_named_unfinished(file) && !is_open_for_writing(file));
    return sighting.is_taken;
}

std::optional<Inputs> Arrivals::next(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    while (!stop.stop_requested()) {
        auto before = std::exchange(sightings_, {});
        const InputFilter filter{
            [&](const std::string& file) { return !stop.stop_requested() && has_arrived(file, before); },
            [&](const std::string& file, std::string_view message) {
                return !stop.stop_requested() && messages_.insert(sha256_hex(file + sha256_hex(message))).second;
            }};
        Inputs found = find_inputs(paths_, workspace_, filter);
        if (!stop.stop_requested() && !(found.files.empty() && found.skipped.empty())) {
            return found;
        }
        std::condition_variable_any().wait_for(lock, stop, between_polls, [] { return false; });
    }
    return std::nullopt;
}

}  // namespace rolecall
