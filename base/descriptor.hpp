#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <system_error>

#include "base/file_error.hpp"

namespace rolecall {

/// Owns a file descriptor.
class Descriptor {
public:
    /// Takes the result of a system call, and throws std::system_error if that failed.
    Descriptor(int number, const char* purpose) : number_(number) {
        if (number < 0) {
            throw std::system_error(errno, std::generic_category(), purpose);
        }
    }
    /// For a file that was opened to be written. Throws an Error that names it.
    Descriptor(int number, const std::filesystem::path& file) : number_(number) {
        if (number < 0) {
            throw file_error("write", file);
        }
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number_); }

    int get() const { return number_; }

private:
    int number_;
};

/// False, with errno set, where the system would not take it all.
inline bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto written = TEMP_FAILURE_RETRY(write(descriptor, bytes.data(), bytes.size()));
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

}  // namespace rolecall
