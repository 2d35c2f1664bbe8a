// Opens a message or an archive, and those within it, into one list of parts. Whatever cannot be opened, or lies past
// a limit, is a part too, with its failure.
#pragma once

#include <functional>
#include <map>

#include "documents/container.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::mail {

/// Where a part lies.
struct Location {
    std::string name{};
    std::optional<std::string> message{};
    std::string sent{};
    int depth = 0;
};

class Unpacker {
public:
    /// A place within `container`, under a name that no other has. Throws a ParseError past the limit on parts.
    Location child(const Location& container, std::string_view name);

    /// The same for a name that a sender chose, which is no path.
    Location attachment(const Location& message, std::string name);

    /// Opens it, if it is a container.
    void add_file(const Location& at, std::string bytes, PartRole role = PartRole::file);

    /// `text` is UTF-8.
    void add_body(const Location& message, std::string text, bool is_html, int alternative);
    int new_alternative() { return ++alternatives_; }

    void add_failure(const Location& at, const ParseError& error);

    /// Runs `read`, which adds a container's parts. What it refuses becomes the container's failure.
    void open(const Location& at, const std::function<void()>& read);

    /// The same for a message, whose parts lie in the location that `read` is given.
    void open_message(const Location& at, const std::string& sent, const std::function<void(const Location&)>& read);

    /// For a message that stops short: its last part may seem whole, and is not.
    void fail_last_part(const ParseError& error);

    ContainerParts take_parts() { return std::move(parts_); }

private:
    void add_leaf(const Location& at, ContainerPart part);

    ContainerParts parts_;
    std::map<std::string, int> last_copy_;  ///< Each name in use, with the number that its latest namesake got.
    std::size_t bytes_ = 0;
    int alternatives_ = 0;
};

/// Each format's reader, in a file of its own. The last two give false, having added nothing, for a Word file or the
/// like.
void read_mime(std::string_view bytes, const Location& at, Unpacker& unpacker);
bool read_outlook(std::string_view bytes, const Location& at, Unpacker& unpacker);
bool read_archive(std::string_view bytes, const Location& at, Unpacker& unpacker);

/// Once, before any file is read.
void set_up_libraries();

ContainerParts unpack(std::string_view bytes);

}  // namespace rolecall::mail
