// A CV as readers see it: lines in reading order, each with what its typography says.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/enum_names.hpp"

namespace rolecall {

/// No number in a document is larger, or smaller than its negative.
inline constexpr int max_measure = 30'000;

/// In points from the top left of the upright page.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Box&) const = default;
};

/// Bytes [begin, end) of a line, set in one style.
struct StyleRun {
    std::size_t begin = 0;
    std::size_t end = 0;
    int size = 0;  ///< Tenths of a point; 0 where the format has none.
    bool bold = false;
    bool italic = false;
    int font = 0;  ///< Equal numbers within a document mean the same face.
};

/// A word that OCR was not sure of: bytes [begin, end) of a line.
struct ShakyWord {
    std::size_t begin = 0;
    std::size_t end = 0;
    int confidence = 0;  ///< 0 to 100.
};

struct Line {
    /// Never blank. Words are parted by one space and cells (table cells, tab stops, wide gaps) by one tab.
    /// A list item starts with "• ".
    std::string text;
    int page = 1;
    std::optional<Box> box{};
    int size = 0;                   ///< Of most of its letters, in tenths of a point; 0 where the format has none.
    bool bold = false;              ///< All of it.
    int indent = 0;                 ///< Points from the left edge of its column.
    int gap_above = 0;              ///< Space beyond the usual leading, in percent of a line's height.
    int heading = 0;                ///< The level that the format itself gives it (Word style, <h2>, ##), else 0.
    int column = 0;                 ///< Lines of one column, rail or text box share a number, also across pages.
    std::vector<int> cell_lefts{};  ///< Where each cell starts, in points; empty where unknown.
    std::vector<StyleRun> runs{};   ///< Empty where the format has no styles.
    std::vector<ShakyWord> shaky{};
};

struct Page {
    int width = 0;  ///< Points.
    int height = 0;
    bool ocr = false;
    bool reads_badly = false;
};

/// A word, where it is printed.
struct PrintedWord {
    std::string text;
    int page = 1;
    Box box{};
};

/// Text that was left out of the lines.
struct HiddenPassage {
    std::string text{};
    bool is_struck = false;
    int page = 1;
    std::optional<Box> box{};
    std::string after{};  ///< In a format without pages, the visible text just before it.
};

struct Document {
    std::string route;  ///< "pdf-text", "pdf-ocr", "docx", ...
    std::vector<Line> lines{};
    std::vector<Page> pages{};         ///< Empty for formats without pages.
    std::vector<std::string> links{};  ///< Link targets, which may show nowhere in the text.
    int hidden_words = 0;              ///< Left out of the lines, as a person would not see them.
    int struck_words = 0;              ///< Left out of the lines, as they are struck out.
    std::vector<int> unsure_lines{};   ///< From 1. The file does not tell whether a person would see them.
    std::vector<int> missing_pages{};  ///< By the numbers that are printed on the other pages.
    int unread_words = 0;              ///< With letters that their font does not name, or run together.
    int unread_pictures = 0;           ///< That hold text, or may, and could not be read.
    int unread_files = 0;              ///< Embedded in the file.

    // For a reviewer's eyes, and only where ParseOptions::for_review asks. A scan always has its words, as they are
    // slow to read again.
    std::vector<PrintedWord> words{};
    std::vector<HiddenPassage> hidden{};
};

BOOST_DEFINE_ENUM_CLASS(ParseFault, empty_file, unreadable_file, unsupported_format, damaged_file, password_needed,
                        no_text, too_large, missing_program, parser_timeout, parser_crashed)

struct ParseFailure {
    ParseFault fault{};
    std::string message;  ///< For the user: the cause and the next step.
    std::string route{};  ///< As far as it was known.
};

/// Whether the same bytes may do better another time.
inline bool is_worth_retrying(ParseFault fault) {
    return fault == ParseFault::unreadable_file || fault == ParseFault::missing_program ||
           fault == ParseFault::parser_timeout || fault == ParseFault::parser_crashed;
}

}  // namespace rolecall
