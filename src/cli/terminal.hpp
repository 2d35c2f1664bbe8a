// Writing for a person at a terminal.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace rolecall::cli {

enum class Ink { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

class Terminal {
public:
    explicit Terminal(std::FILE* stream);

    /// False for a file or a pipe.
    bool is_live() const { return is_live_; }
    int columns() const;

    /// The text as it is, under NO_COLOR or away from a terminal.
    std::string inked(Ink ink, std::string_view text) const;

    /// Writes and flushes. Throws RunStopped where the stream takes no more.
    void write(std::string_view text) const;

private:
    std::FILE* stream_;
    bool is_live_;
    bool has_colour_;
};

/// Untrusted text, safe to print and on one line.
std::string one_line(std::string_view text);

/// `one_line`, padded or cut to exactly this many columns.
std::string fitted(std::string_view text, int columns);

/// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace rolecall::cli
