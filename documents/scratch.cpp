#include "documents/scratch.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cstdlib>

#include "documents/parse.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "parse-";
constexpr const char* folder_purpose = "cannot use the workspace's scratch folder";

int open_folder(const fs::path& path) {
    return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

}  // namespace

ScratchFolder::ScratchFolder(const fs::path& scratch) {
    fs::create_directories(scratch);
    // Keeps a sweep out between the making of the folder and its locking.
    const Descriptor parent(open_folder(scratch), folder_purpose);
    flock(parent.get(), LOCK_SH);
    std::string pattern = fs::absolute(scratch) / (std::string(prefix) + "XXXXXX");
    lock_.emplace(mkdtemp(pattern.data()) != nullptr ? open_folder(pattern) : -1, folder_purpose);
    flock(lock_->get(), LOCK_EX);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code left_to_a_sweep;
    fs::remove_all(path_, left_to_a_sweep);
}

void sweep_scratch(const fs::path& scratch) {
    if (!fs::is_directory(scratch)) {
        return;
    }
    const Descriptor parent(open_folder(scratch), folder_purpose);
    flock(parent.get(), LOCK_EX);
    for (const auto& entry : fs::directory_iterator(scratch)) {
        const int number = entry.path().filename().string().starts_with(prefix) ? open_folder(entry) : -1;
        if (number >= 0 && flock(Descriptor(number, folder_purpose).get(), LOCK_EX | LOCK_NB) == 0) {
            std::error_code left_to_the_next;
            fs::remove_all(entry, left_to_the_next);
        }
    }
}

}  // namespace rolecall
