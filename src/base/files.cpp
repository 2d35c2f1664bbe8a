#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/error.hpp"

namespace rolecall {
namespace {

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

[[noreturn]] void fail(std::string_view verb, const std::filesystem::path& path) {
    throw Error(fmt::format("cannot {} {}: {}", verb, path.string(), std::generic_category().message(errno)));
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
    const File file(std::fopen(path.c_str(), "rbe"));
    std::string bytes;
    std::array<char, 1 << 16> chunk;
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        fail("read", path);
    }
    return bytes;
}

void append_to_file(const std::filesystem::path& path, std::string_view bytes) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    const File file(descriptor < 0 ? nullptr : fdopen(descriptor, "a"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        fail("write", path);
    }
}

}  // namespace rolecall
