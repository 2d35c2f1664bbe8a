#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace rolecall::cli {
namespace {

/// fmt pads by the columns that a text takes, and so can tell whether it needs more than it has.
bool fits(std::string_view text, int columns) {
    return fmt::formatted_size("{:<{}}", text, columns + 1) > text.size();
}

}  // namespace

Terminal::Terminal(std::FILE* stream)
    : stream_(stream),
      is_live_(isatty(fileno(stream)) != 0),
      can_redraw_(is_live_ && environment_variable("TERM") != "dumb"),
      has_colour_(can_redraw_ && environment_variable("NO_COLOR").empty()) {}

int Terminal::columns() const {
    winsize size{};
    return ioctl(fileno(stream_), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 100;
}

std::string Terminal::inked(Ink ink, std::string_view text) const {
    return has_colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text) : std::string(text);
}

void Terminal::write(std::string_view text) const {
    if (std::fwrite(text.data(), 1, text.size(), stream_) != text.size() || std::fflush(stream_) != 0) {
        throw RunStopped(fmt::format("cannot write the output: {}.", std::generic_category().message(errno)));
    }
}

void print(std::string_view text) {
    static const Terminal out(stdout);
    out.write(text);
}

void tell(std::string_view text) {
    std::fputs(printable(text).c_str(), stderr);
}

std::string one_line(std::string_view text) {
    return collapse_spaces(printable(text));
}

std::string fitted(std::string_view text, int columns) {
    const std::string whole = one_line(text);
    std::string shown = whole;
    for (int letters = columns - 1; letters >= 0 && !fits(shown, columns); --letters) {
        shown = fmt::format("{:.{}}…", whole, letters);
    }
    return fmt::format("{:<{}}", shown, columns);
}

std::string wrapped(std::string_view text, int columns) {
    std::string lines;
    for (std::size_t used = 0; const auto word : split(text, ' ')) {
        if (used > 0 && std::cmp_greater(used + word.size(), columns)) {
            lines.back() = '\n';
            used = 0;
        }
        lines += fmt::format("{} ", word);
        used += word.size() + 1;
    }
    return std::string(trim(lines));
}

std::string short_id(std::string_view id) {
    return one_line(id.substr(0, 12));
}

std::string in_words(const std::vector<std::string>& choices) {
    std::string text;
    for (const auto& choice : choices) {
        const auto* joint = &choice == &choices.back() ? " or " : ", ";
        text += text.empty() ? choice : joint + choice;
    }
    return text;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace rolecall::cli
