// Where a CV's bytes lie: in a file, or in a member of a zip archive.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "documents/document.hpp"

struct zip;

namespace rolecall {

struct Place {
    std::string path;      ///< As shown to the user: "cvs/okafor.pdf", "spring.zip/okafor.pdf".
    std::string file;      ///< Absolute.
    std::string member{};  ///< Empty for a plain file.
    int entry = 0;         ///< The member's number, as an archive may use one name twice.

    bool operator==(const Place&) const = default;
};

using Content = std::variant<std::string, ParseFailure>;

/// Keeps the last archive open, as reading its directory for each member would take quadratic time.
class PlaceReader {
public:
    /// Refuses more than `max_file_bytes`, whatever size the place claims.
    Content read(const Place& place);

    /// The names in an archive, by entry.
    std::variant<std::vector<std::string>, ParseFailure> members(const std::string& file);

private:
    struct Discard {
        void operator()(zip* archive) const;
    };

    std::optional<ParseFailure> open(const std::string& file);
    Content read_member(const Place& place);

    std::string open_file_;
    std::unique_ptr<zip, Discard> archive_;
};

/// A path as `Place::file` has it: the folders resolved, and the last name kept, even if it is a link.
std::string absolute_file(const std::filesystem::path& path);

/// The refusal of a file that the system would not give.
ParseFailure unreadable(std::string_view reason);

}  // namespace rolecall
