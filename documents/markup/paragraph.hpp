// Collects the runs, tabs and breaks of a Word or HTML paragraph into lines.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "documents/layout/lines.hpp"
#include "documents/markup/sight.hpp"

namespace rolecall::markup {

/// Text of this size or less, in tenths of a point, cannot be read.
inline constexpr int tiny_size = 30;

/// From 0 for black to 1 for white, of "RRGGBB" or "RGB". Empty for anything else.
std::optional<double> shade_of_hex(std::string_view hex);

/// Whether text of one shade is lost on a ground of the other.
bool is_lost_on(double ink, double ground);

/// What a reader keeps count of across a document.
class Tally {
public:
    /// Refuses a document with too much text.
    void count(std::string_view text);

    /// Keeps text that is hidden or struck out, with its place.
    void leave_out(std::string_view text, Sight why);

    /// Ends the word that was last left out.
    void part_words();
    void add_to(Document& document) const;
    bool is_at_top() const { return text_bytes_ < 40; }
    int font_number(const std::string& family);

private:
    std::size_t text_bytes_ = 0;
    std::string last_shown_;
    bool has_shown_more_ = true;  ///< Since the last passage.
    std::vector<HiddenPassage> passages_;
    std::map<std::string, int> fonts_;
};

struct ParagraphFormat {
    int left = 0;  ///< Points, of its lines but the first.
    int first_left = 0;
    std::vector<int> tab_stops{};
    int heading = 0;
    bool is_item = false;
};

/// The lines of one cell, text box or body.
class Flow {
public:
    void start_paragraph(ParagraphFormat format);

    /// A tab, or three spaces in a row, starts a cell.
    void add(std::string_view text, const layout::Style& style, Sight sight = Sight::seen);
    void start_cell();

    /// An empty line leaves a gap as high as text of this size.
    void break_line(int size);
    void end_line();

    /// Asks for at least this many points above the next line.
    void space(double points);
    void close_up() { space_ = 0; }

    /// Adds lines that were read elsewhere: a table or a text box.
    void add_lines(layout::Lines more);

    bool line_is_empty() const { return cells_.empty() && cell_.text.empty(); }
    bool awaits_item() const { return format_.is_item; }
    bool ends_in_space() const { return cell_.text.empty() || spaces_ > 0; }
    layout::Lines take();

    layout::Lines lines;

private:
    void end_cell();
    int take_gap(const Line& line);

    ParagraphFormat format_;
    layout::Lines cells_;
    Line cell_;
    double x_ = 0;  ///< Where the next letter would go, at half an em a letter.
    int spaces_ = 0;
    double space_ = 0;
    double blank_ = 0;
};

}  // namespace rolecall::markup
