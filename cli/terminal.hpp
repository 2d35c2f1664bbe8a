// Writing for a person at a terminal.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace rolecall::cli {

enum class Ink { bold = 1, faint = 2, red = 31, green = 32, yellow = 33 };

class Terminal {
public:
    explicit Terminal(std::FILE* stream);

    /// False for a file or a pipe.
    bool is_live() const { return is_live_; }
    /// Whether it takes escape codes.
    bool can_redraw() const { return can_redraw_; }
    int columns() const;

    /// The text as it is, under NO_COLOR or away from a terminal.
    std::string inked(Ink ink, std::string_view text) const;

    /// Writes and flushes. Throws RunStopped where the stream takes no more.
    void write(std::string_view text) const;

private:
    std::FILE* stream_;
    bool is_live_;
    bool can_redraw_;
    bool has_colour_;
};

/// A command's result, to standard output.
void print(std::string_view text);

/// Uninked remarks, to standard error. Their loss is no reason to stop.
void tell(std::string_view text);

/// Untrusted text, safe to print and on one line.
std::string one_line(std::string_view text);

/// `one_line`, padded or cut to exactly this many columns.
std::string fitted(std::string_view text, int columns);

/// ASCII text, broken at spaces.
std::string wrapped(std::string_view text, int columns);

/// Enough of an id to type back.
std::string short_id(std::string_view id);

/// "a, b or c".
std::string in_words(const std::vector<std::string>& choices);

/// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace rolecall::cli
