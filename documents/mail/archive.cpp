// Archives that are read from start to end, through libarchive.
#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/text.hpp"
#include "documents/format.hpp"
#include "documents/mail/unpacker.hpp"

namespace rolecall::mail {
namespace {

class ArchiveReader {
public:
    /// The formats are named one by one, as some others would start a program.
    explicit ArchiveReader(std::string_view bytes) {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_zstd, archive_read_support_format_zip_seekable,
              archive_read_support_format_tar, archive_read_support_format_7zip, archive_read_support_format_rar,
              archive_read_support_format_rar5, archive_read_support_format_raw}) {
            support(archive_.get());
        }
        if (archive_read_open_memory(archive_.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) {
            throw fault();
        }
    }

    /// The next file's name. Folders and links are passed over: a link's target is a file of its own.
    std::optional<std::string> next() {
        archive_entry* entry = nullptr;
        for (int status = 0; (status = archive_read_next_header(archive_.get(), &entry)) != ARCHIVE_EOF;) {
            // Bytes that no format knows are "raw", which is right only for one compressed file.
            const bool is_raw = archive_format(archive_.get()) == ARCHIVE_FORMAT_RAW;
            if (status < ARCHIVE_WARN || (is_raw && archive_filter_count(archive_.get()) < 2)) {
                throw fault();
            }
            if (archive_entry_filetype(entry) == AE_IFREG) {
                const char* name = archive_entry_pathname(entry);
                std::string path = decode_text(name != nullptr ? name : "");
                std::ranges::replace(path, '\\', '/');
                return path.substr(path.starts_with("./") ? 2 : 0);
            }
        }
        return std::nullopt;
    }

    std::string content() {
        std::string bytes;
        std::array<char, 1 << 16> chunk;
        while (bytes.size() <= max_file_bytes) {
            const auto count = archive_read_data(archive_.get(), chunk.data(), chunk.size());
            if (count < 0) {
                throw fault();
            }
            if (count == 0) {
                return bytes;
            }
            bytes.append(chunk.data(), static_cast<std::size_t>(count));
        }
        throw too_large(fmt::format("more than {} MB", max_file_bytes / 1'000'000));
    }

private:
    ParseError fault() {
        return archive_read_has_encrypted_entries(archive_.get()) > 0 ? locked("archive") : damaged("archive");
    }

    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
};

bool is_office_file(std::string_view bytes) {
    ArchiveReader reader(bytes);
    while (const auto name = reader.next()) {
        if (marks_office_file(*name)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool read_archive(std::string_view bytes, const Location& at, Unpacker& unpacker) {
    if (format_of(bytes) == Format::zip && is_office_file(bytes)) {
        return false;
    }
    ArchiveReader reader(bytes);
    bool is_empty = true;
    while (const auto name = reader.next()) {
        const Location member = unpacker.child(at, *name);
        unpacker.open(member, [&] { unpacker.add_file(member, reader.content()); });
        is_empty = false;
    }
    if (is_empty) {
        throw ParseError(ParseFault::empty_file, "The archive is empty. Ask for it again.");
    }
    return true;
}

}  // namespace rolecall::mail
