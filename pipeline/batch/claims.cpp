#include "pipeline/batch/claims.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <cerrno>
#include <string>
#include <system_error>

#include "base/error.hpp"

namespace rolecall {
namespace {

bool set_lock(int descriptor, short type, std::string_view record_id) {
    struct flock range{};
    range.l_type = type;
    range.l_start = std::stoll(std::string(record_id.substr(0, 15)), nullptr, 16);
    range.l_len = 1;
    if (fcntl(descriptor, F_OFD_SETLK, &range) == 0) {
        return true;
    }
    if (errno != EAGAIN && errno != EACCES) {
        throw Error(fmt::format("cannot lock a file in the workspace: {}. Put the workspace on a local disk.",
                                std::generic_category().message(errno)));
    }
    return false;
}

}  // namespace

Claims::Claims(const std::filesystem::path& file)
    : file_(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), file) {}

bool Claims::take(std::string_view record_id) const {
    return set_lock(file_.get(), F_WRLCK, record_id);
}

void Claims::release(std::string_view record_id) const {
    set_lock(file_.get(), F_UNLCK, record_id);
}

}  // namespace rolecall
