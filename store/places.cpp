#include "store/places.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/predicate.hpp>
#include <fstream>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "documents/mailbox.hpp"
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

/// Empty unless the file is a mailbox.
std::optional<std::ifstream> open_mailbox(const std::string& file) {
    std::error_code reported_when_read;
    if (!fs::is_regular_file(file, reported_when_read)) {
        return std::nullopt;
    }
    std::ifstream stream(file, std::ios::binary);
    return is_mailbox(head_of(stream)) ? std::optional(std::move(stream)) : std::nullopt;
}

Content read_message(std::istream& mailbox, std::int64_t offset) {
    try {
        auto message = next_message(mailbox.seekg(offset));
        return message ? Content(std::move(message->bytes)) : unreadable("the mailbox has changed");
    } catch (const std::ios::failure& error) {
        return unreadable(error.code().message());
    }
}

}  // namespace

bool is_named_zip(std::string_view file) {
    return boost::iends_with(file, ".zip");
}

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
    names_.clear();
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
    names_ = decoded_names(std::move(names));
    for (auto& name : names_) {
        std::ranges::replace(name, '\\', '/');
    }
    return names_;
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

Content PlaceReader::read_part(const Place& place, std::string_view name,
                               const std::function<Content()>& read_container) {
    if (name == whole_container) {
        return unreadable("it is a message or an archive");
    }
    auto opened = std::ranges::find_if(
        opened_, [&](const Opened& each) { return each.file == place.file && each.entry == place.entry; });
    if (opened == opened_.end()) {
        const Content content = read_container();
        const auto* bytes = std::get_if<std::string>(&content);
        if (opened_.size() > 1) {
            opened_.pop_back();
        }
        opened_.push_front(
            {place.file, place.entry, bytes != nullptr ? unpack_container(*bytes) : std::get<ParseFailure>(content)});
        opened = opened_.begin();
    }
    const auto* parts = std::get_if<ContainerParts>(&opened->parts);
    if (parts == nullptr) {
        return std::get<ParseFailure>(opened->parts);
    }
    const auto part = std::ranges::find(*parts, name, &ContainerPart::name);
    if (part == parts->end()) {
        return unreadable("its message or archive has changed");
    }
    return part->failure ? Content(*part->failure) : part->bytes;
}

Content PlaceReader::read(const Place& place) {
    const std::string_view member = place.member;
    if (member.empty()) {
        return read_plain(place.file);
    }
    if (is_named_zip(place.file)) {
        if (open_file_ != place.file || names_.empty()) {
            members(place.file);
        }
        const auto entry = static_cast<std::size_t>(place.entry);
        if (entry < names_.size() && member.starts_with(names_[entry] + '/')) {
            return read_part(place, member.substr(names_[entry].size() + 1), [&] { return read_member(place); });
        }
        return read_member(place);
    }
    if (auto mailbox = open_mailbox(place.file)) {
        return read_part(place, member.substr(member.find('/') + 1),
                         [&] { return read_message(*mailbox, place.entry); });
    }
    return read_part(place, member, [&] { return read_plain(place.file); });
}

}  // namespace rolecall
