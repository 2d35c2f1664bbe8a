#include "base/files.hpp"

#include <fcntl.h>

#include <array>
#include <cstdio>
#include <memory>

#include "base/descriptor.hpp"
#include "base/file_error.hpp"

namespace rolecall {

std::string read_file(const std::filesystem::path& path) {
    using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;
    const File file(std::fopen(path.c_str(), "rbe"));
    std::string bytes;
    std::array<char, 1 << 16> chunk;
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw file_error("read", path);
    }
    return bytes;
}

void append_to_file(const std::filesystem::path& path, std::string_view bytes) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600), path);
    if (!write_all(file.get(), bytes)) {
        throw file_error("write", path);
    }
}

}  // namespace rolecall
