#include "store/places.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <array>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "documents/parse.hpp"
#include "store/member_names.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

ParseFailure zip_failure(zip_error_t* error) {
    const int code = zip_error_code_zip(error);
    if (code == ZIP_ER_NOPASSWD) {
        return {ParseFault::password_needed, "The archive needs a password. Unpack it, and extract its files."};
    }
    if (code == ZIP_ER_OPEN || code == ZIP_ER_READ || code == ZIP_ER_NOENT) {
        return unreadable(zip_error_strerror(error));
    }
    return {ParseFault::damaged_file,
            fmt::format("The zip archive cannot be unpacked ({}). Ask for a new copy.", zip_error_strerror(error))};
}

Content read_plain(const std::string& file) {
    try {
        // Reading a pipe or a device might never end.
        if (fs::is_other(file)) {
            return unreadable("it is a pipe, socket or device");
        }
        if (fs::file_size(file) > max_file_bytes) {
            return file_too_large();
        }
        return read_file(file);
    } catch (const fs::filesystem_error& error) {
        return unreadable(error.code().message());
    } catch (const Error& error) {
        return unreadable(valid_utf8(error.what()));
    }
}

}  // namespace

std::string absolute_file(const fs::path& path) {
    const auto whole = fs::absolute(path);
    std::error_code error;
    const auto folder = fs::weakly_canonical(whole.parent_path(), error);
    return error ? whole : folder / whole.filename();
}

ParseFailure unreadable(std::string_view reason) {
    return {ParseFault::unreadable_file, fmt::format("It cannot be opened ({}). The next run tries again.", reason)};
}

void PlaceReader::Discard::operator()(zip* archive) const {
    zip_discard(archive);
}

std::optional<ParseFailure> PlaceReader::open(const std::string& file) {
    if (archive_ && open_file_ == file) {
        return std::nullopt;
    }
    int code = 0;
    archive_.reset(zip_open(file.c_str(), ZIP_RDONLY, &code));
    open_file_ = file;
    if (archive_) {
        return std::nullopt;
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    auto failure = zip_failure(&error);
    zip_error_fini(&error);
    return failure;
}

std::variant<std::vector<std::string>, ParseFailure> PlaceReader::members(const std::string& file) {
    if (auto failure = open(file)) {
        return *failure;
    }
    std::vector<std::string> names(static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0)));
    for (std::size_t entry = 0; entry < names.size(); ++entry) {
        const char* name = zip_get_name(archive_.get(), entry, ZIP_FL_ENC_RAW);
        if (name == nullptr) {
            return zip_failure(zip_get_error(archive_.get()));
        }
        names[entry] = name;
    }
    return decoded_names(std::move(names));
}

Content PlaceReader::read_member(const Place& place) {
    if (auto failure = open(place.file)) {
        return *failure;
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(
        zip_fopen_index(archive_.get(), static_cast<zip_uint64_t>(place.entry), 0), zip_fclose);
    if (!member) {
        return zip_failure(zip_get_error(archive_.get()));
    }
    std::string bytes;
    std::array<char, 1 << 16> chunk;
    while (bytes.size() <= max_file_bytes) {
        const auto count = zip_fread(member.get(), chunk.data(), chunk.size());
        if (count < 0) {
            return zip_failure(zip_file_get_error(member.get()));
        }
        if (count == 0) {
            return bytes;
        }
        bytes.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return file_too_large();
}

Content PlaceReader::read(const Place& place) {
    return place.member.empty() ? read_plain(place.file) : read_member(place);
}

}  // namespace rolecall
