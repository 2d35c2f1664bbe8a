#include "base/draft_file.hpp"

#include <fcntl.h>

#include <cstdio>
#include <cstdlib>

#include "base/file_error.hpp"

namespace rolecall {

DraftFile::DraftFile(std::filesystem::path target)
    : target_(std::move(target)),
      path_(target_.parent_path() / ".rolecall-draft-XXXXXX"),
      file_(mkostemp(path_.data(), O_CLOEXEC), target_) {}

DraftFile::~DraftFile() {
    if (!is_committed_) {
        unlink(path_.c_str());
    }
}

void DraftFile::commit() {
    if (fsync(file_.get()) != 0 || std::rename(path_.c_str(), target_.c_str()) != 0) {
        throw file_error("write", target_);
    }
    is_committed_ = true;
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
    DraftFile draft(path);
    if (!write_all(draft.descriptor(), bytes)) {
        throw file_error("write", path);
    }
    draft.commit();
}

}  // namespace rolecall
