#include "store/exports/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>

#include "base/file_error.hpp"

namespace rolecall {
namespace {

std::atomic<const char*> draft_to_remove;

void remove_draft_and_end(int signal) {
    if (const char* draft = draft_to_remove.load()) {
        unlink(draft);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void remove_on_signals(const std::string& draft) {
    draft_to_remove = draft.c_str();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) {
        if (std::signal(signal, remove_draft_and_end) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

}  // namespace

OutputFile::OutputFile(const std::filesystem::path& path) : path_(path) {
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        file_.reset(std::fopen(path.c_str(), "we"));
    } else {
        path_ = exists ? std::filesystem::canonical(path) : path;
        const int descriptor = draft_.emplace(path_).descriptor();
        // The old permissions were meant for the old group.
        if (exists && fchown(descriptor, -1, old.st_gid) == 0) {
            fchmod(descriptor, old.st_mode & ACCESSPERMS);
        }
        file_.reset(fdopen(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), "w"));
    }
    if (!file_) {
        throw file_error("write", path_);
    }
    if (draft_) {
        remove_on_signals(draft_->path());
    }
}

OutputFile::~OutputFile() {
    draft_to_remove = nullptr;
}

void OutputFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        throw file_error("write", path_);
    }
}

void OutputFile::commit() {
    if (std::fflush(file_.get()) != 0) {
        throw file_error("write", path_);
    }
    if (draft_) {
        draft_->commit();
    }
}

}  // namespace rolecall
