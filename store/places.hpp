// Where a CV's bytes lie: in a file, in a member of an archive, or in a part of a message.
#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "documents/container.hpp"

struct zip;

namespace rolecall {

struct Place {
    std::string path;      ///< As shown to the user: "cvs/okafor.pdf", "spring.zip/okafor.pdf".
    std::string file;      ///< Absolute.
    std::string member{};  ///< Empty for a plain file.
    /// In a zip archive the member's number, as it may use one name twice. In a mailbox, where the message starts.
    std::int64_t entry = 0;

    bool operator==(const Place&) const = default;
};

/// As the last name of a member, it stands for a container that has a failure and no bytes of its own.
inline constexpr std::string_view whole_container = ".";

using Content = std::variant<std::string, ParseFailure>;

/// Keeps the last archive open, as reading its directory for each member would take quadratic time.
class PlaceReader {
public:
    /// Refuses more than `max_file_bytes`, whatever size the place claims.
    Content read(const Place& place);

    /// The names in a zip archive, by entry, with "/" between folders.
    std::variant<std::vector<std::string>, ParseFailure> members(const std::string& file);

private:
    struct Discard {
        void operator()(zip* archive) const;
    };

    struct Opened {
        std::string file;
        std::int64_t entry = 0;
        Unpacked parts;
    };

    std::optional<ParseFailure> open(const std::string& file);
    Content read_member(const Place& place);
    Content read_part(const Place& place, std::string_view name, const std::function<Content()>& read_container);

    std::string open_file_;
    std::unique_ptr<zip, Discard> archive_;
    std::vector<std::string> names_;
    std::deque<Opened> opened_;  ///< The last two containers: a run hashes the next while it parses the one before.
};

bool is_named_zip(std::string_view file);

/// A path as `Place::file` has it: the folders resolved, and the last name kept, even if it is a link.
std::string absolute_file(const std::filesystem::path& path);

/// The refusal of a file that the system would not give.
ParseFailure unreadable(std::string_view reason);

}  // namespace rolecall
