#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>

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
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number_); }

    int get() const { return number_; }

private:
    int number_;
};

}  // namespace rolecall
