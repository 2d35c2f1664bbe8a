#include "documents/markup/text.hpp"

#include <md4c-html.h>

#include <map>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/layout.hpp"
#include "documents/markup/html.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::markup {
namespace {

// Text is laid out as a typewriter would set it, since people draw gutters and columns with spaces.
constexpr double typed_em = 10;
constexpr double letter_width = 4;
constexpr double line_height = 12;
constexpr std::size_t tab_width = 8;

/// As a terminal's output has them: ESC [ 32 m.
std::string without_colour_codes(std::string_view row) {
    std::string plain;
    for (auto at = row.find("\x1B["); at != std::string_view::npos; at = row.find("\x1B[")) {
        plain += row.substr(0, at);
        row.remove_prefix(std::min(row.find_first_not_of("0123456789;", at + 2), row.size() - 1) + 1);
    }
    return plain += row;
}

/// Each row mended, and ended by a line feed.
std::string mended_rows(std::string_view text) {
    std::string out;
    while (!text.empty()) {
        const auto row = text.substr(0, text.find_first_of("\r\n\f\v"));
        out += layout::mend_characters(without_colour_codes(row)) + '\n';
        text.remove_prefix(row.size());
        text.remove_prefix(std::min<std::size_t>(text.starts_with("\r\n") ? 2 : 1, text.size()));
    }
    return out;
}

bool is_markdown(const std::vector<std::string_view>& rows) {
    const auto is_marked = [](std::string_view row) {
        const auto hashes = row.find_first_not_of('#');
        const auto stars = row.find("**");
        const bool has_bold = stars != std::string_view::npos && row.find("**", stars + 3) != std::string_view::npos &&
                              row.find("****") == std::string_view::npos;
        return (hashes > 0 && hashes <= 6 && row[hashes] == ' ') || has_bold ||
               row.find("](http") != std::string_view::npos || row.starts_with("|--") || row.starts_with("| --");
    };
    const auto strikes_out = [](std::string_view row) {
        const auto open = row.find("~~");
        return open != std::string_view::npos && row.find("~~", open + 3) != std::string_view::npos &&
               row[open + 2] != ' ' && row.find("~~~") == std::string_view::npos;
    };
    return std::ranges::count_if(rows, is_marked) >= 2 || std::ranges::any_of(rows, strikes_out);
}

/// MD4C would strike out what stands between two ranges such as "2019~2021".
std::string with_lone_tildes_escaped(std::string_view text) {
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_lone = text[at] == '~' && !text.substr(at).starts_with("~~") && !escaped.ends_with('~') &&
                             !escaped.ends_with('\\');
        escaped += is_lone ? "\\~" : text.substr(at, 1);
    }
    return escaped;
}

void read_markdown(std::string_view written, Pictures& pictures, Document& document) {
    const std::string text = with_lone_tildes_escaped(written);
    // In a CV, the end of a line is meant.
    std::string html = "<style>p, li { white-space: pre-line }</style>";
    const auto collect = [](const MD_CHAR* part, MD_SIZE size, void* out) {
        static_cast<std::string*>(out)->append(part, size);
    };
    md_html(text.data(), static_cast<MD_SIZE>(text.size()), collect, &html,
            MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOINDENTEDCODEBLOCKS, 0);
    read_html(html, pictures, document);
}

void place_row(std::string_view row, double top, layout::PageWords& page) {
    std::size_t column = 0;
    for (const auto cell : split(row, '\t')) {
        bool after_tab = true;
        for (const auto word : split(cell, ' ')) {
            const std::size_t end = column + layout::code_points(word).size();
            if (!word.empty()) {
                const layout::Rect box{static_cast<double>(column) * letter_width, top,
                                       static_cast<double>(end) * letter_width, top + typed_em};
                page.words.push_back(
                    {.text = std::string(word), .box = box, .after_tab = std::exchange(after_tab, false)});
            }
            column = end + 1;
        }
        column = ((column - 1) / tab_width + 1) * tab_width;
    }
}

/// "=====" under a line makes it a heading, and "-----" one of the second rank.
int underline_level(std::string_view row) {
    row = trim(row);
    if (row.size() < 3 || row.find_first_not_of(row.front()) != std::string_view::npos) {
        return 0;
    }
    return static_cast<int>(std::string_view("=-").find(row.front()) + 1);
}

}  // namespace

void read_text(std::string_view text, Pictures& pictures, Document& document) {
    document.route = "text";
    check_text(text.size());
    const std::string mended = mended_rows(text);
    const auto rows = split(mended, '\n');
    if (is_markdown(rows)) {
        document.route = "markdown";
        read_markdown(mended, pictures, document);
        return;
    }
    std::vector<layout::PageWords> sheet(1);
    sheet[0].has_margins = false;
    std::map<std::string, int> headings;
    double top = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const int level = at > 0 ? underline_level(rows[at]) : 0;
        if (level > 0 && trim(rows[at - 1]).size() < 40 &&
            (at < 2 || trim(rows[at - 2]).empty() || underline_level(rows[at - 2]) > 0)) {
            headings.emplace(collapse_spaces(rows[at - 1]), level);
            continue;
        }
        place_row(rows[at], top, sheet[0]);
        top += line_height;
    }
    layout::lay_out(std::move(sheet), document);
    for (auto& line : document.lines) {
        line.box.reset();
        line.heading = headings.contains(line.text) ? headings[line.text] : 0;
    }
}

}  // namespace rolecall::markup
