#include "documents/markup/paragraph.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "documents/parse_error.hpp"
#include "documents/shade.hpp"

namespace rolecall::markup {
namespace {

constexpr int default_tab = 36;
constexpr int default_size = 110;
/// A line's height in points, for each tenth of a point of its size.
constexpr double line_spacing = 0.12;

/// A heading typed as "W O R K  H I S T O R Y".
std::string without_letter_spacing(const std::string& text) {
    const auto parts = split(trim(text), ' ');
    const auto is_letter = [](std::string_view part) {
        return part.size() <= 2 && layout::code_points(part).size() <= 1;
    };
    if (!std::ranges::all_of(parts, is_letter) || std::ranges::count_if(parts, layout::is_in_capitals) < 5) {
        return text;
    }
    std::string closed;
    for (const auto part : parts) {
        closed += part.empty() ? " " : part;
    }
    return collapse_spaces(closed);
}

}  // namespace

std::optional<double> shade_of_hex(std::string_view hex) {
    unsigned rgb = 0;
    if ((hex.size() != 3 && hex.size() != 6) || std::from_chars(hex.begin(), hex.end(), rgb, 16).ptr != hex.end()) {
        return std::nullopt;
    }
    const unsigned bits = hex.size() == 3 ? 4 : 8;
    const unsigned most = (1U << bits) - 1;
    return shade_of(rgb >> 2 * bits, rgb >> bits & most, rgb & most) / most;
}

bool is_lost_on(double ink, double ground) {
    // Two colours of middling shade may differ in hue alone.
    return std::abs(ink - ground) < (ground > 0.85 || ground < 0.1 ? 0.06 : 0.001);
}

void Tally::count(std::string_view text) {
    constexpr std::size_t kept_bytes = 60;
    check_text(text_bytes_ += text.size());
    if (!trim(text).empty()) {
        has_shown_more_ = true;
        last_shown_ += text;
        last_shown_.erase(0, last_shown_.size() - std::min(last_shown_.size(), kept_bytes));
    }
}

void Tally::leave_out(std::string_view text, Sight why) {
    check_text(text_bytes_ += text.size());
    const bool is_struck = why == Sight::struck;
    if (std::exchange(has_shown_more_, false) || passages_.back().is_struck != is_struck) {
        passages_.push_back({.is_struck = is_struck, .after = last_shown_});
    }
    passages_.back().text += text;
}

void Tally::part_words() {
    if (!passages_.empty() && !passages_.back().text.ends_with(' ')) {
        passages_.back().text += ' ';
    }
}

void Tally::add_to(Document& document) const {
    for (const auto& passage : passages_) {
        if (const auto words = static_cast<int>(layout::words_without_accents(passage.text).size()); words > 0) {
            (passage.is_struck ? document.struck_words : document.hidden_words) += words;
            document.hidden.push_back(passage);
        }
    }
}

int Tally::font_number(const std::string& family) {
    return layout::measure(fonts_.try_emplace(family, static_cast<int>(fonts_.size()) + 1).first->second);
}

void Flow::start_paragraph(ParagraphFormat format) {
    end_line();
    format_ = std::move(format);
    x_ = format_.first_left;
}

void Flow::add(std::string_view text, const layout::Style& style, Sight sight) {
    std::string mended = without_letter_spacing(layout::mend_characters(text));
    if (mended.ends_with(layout::soft_hyphen)) {
        mended.resize(mended.size() - layout::soft_hyphen.size());
    }
    const double letter = (style.size > 0 ? style.size : default_size) / 20.0;
    for (std::string_view rest = mended; !rest.empty();) {
        const auto word = rest.substr(0, std::max<std::size_t>(rest.find_first_of(" \t"), 1));
        rest.remove_prefix(word.size());
        if (word == "\t") {
            start_cell();
        } else if (word == " ") {
            ++spaces_;
            x_ += letter / 2;
        } else {
            if (spaces_ >= 3) {
                end_cell();
            }
            if (cell_.text.empty()) {
                cell_.cell_lefts = {layout::measure(x_)};
            }
            layout::add_text(cell_, std::exchange(spaces_, 0) > 0 ? " " : "", style);
            layout::add_text(cell_, word, style, sight == Sight::unsure ? unsure_mark : layout::sure);
            x_ += letter * static_cast<double>(word.size());
        }
    }
}

void Flow::end_cell() {
    if (!cell_.text.empty()) {
        cells_.push_back(std::exchange(cell_, {}));
    }
    spaces_ = 0;
}

void Flow::start_cell() {
    end_cell();
    const auto& stops = format_.tab_stops;
    const auto stop = std::ranges::upper_bound(stops, x_, {}, [](int place) { return static_cast<double>(place); });
    const double next = stop != stops.end() ? *stop : (std::floor(x_ / default_tab) + 1) * default_tab;
    x_ = x_ < format_.left && (stop == stops.end() || format_.left < next) ? format_.left : next;
}

void Flow::end_line() {
    end_cell();
    layout::Lines cells;
    for (auto& cell : std::exchange(cells_, {})) {
        // A typed bullet and its tab, or the two ends of a range that were lined up with spaces, are one cell.
        Line marked = cells.empty() ? Line{} : cells.back();
        marked.text = marked.text == "o" ? "-" : marked.text;
        const bool after_mark = !cells.empty() && layout::code_points(marked.text).size() == 1 &&
                                layout::words_without_accents(marked.text).empty();
        const bool in_range = !cells.empty() && layout::date_shape(marked.text).alone &&
                              layout::date_sequel(marked.text, cell.text) == layout::Sequel::surely;
        if (after_mark || in_range) {
            layout::append(marked, cell, " ");
            cells.back() = std::move(marked);
        } else {
            cells.push_back(std::move(cell));
        }
    }
    x_ = format_.left;
    if (cells.empty()) {
        return;
    }
    std::ranges::for_each(cells, layout::mend_bullet);
    if (std::exchange(format_.is_item, false)) {
        layout::make_item(cells.front());
    }
    Line line = layout::row_of(cells);
    line.heading = format_.heading;
    if (layout::words_without_accents(line.text).empty() && line.text.size() > 3) {
        blank_ += default_size / 10.0;  // A typed rule.
        return;
    }
    line.gap_above = take_gap(line);
    layout::add_row(lines, line);
}

void Flow::break_line(int size) {
    blank_ += line_is_empty() ? line_spacing * size : 0;
    end_line();
}

void Flow::space(double points) {
    space_ = std::max(space_, points);
}

int Flow::take_gap(const Line& line) {
    const int size = line.runs.empty() ? default_size : line.runs.front().size;
    return layout::measure((std::exchange(space_, 0) + std::exchange(blank_, 0)) / (line_spacing * size) * 100);
}

void Flow::add_lines(layout::Lines more) {
    end_line();
    if (!more.empty()) {
        more.front().gap_above += take_gap(more.front());
        std::ranges::move(more, std::back_inserter(lines));
    }
}

layout::Lines Flow::take() {
    end_line();
    return std::move(lines);
}

}  // namespace rolecall::markup
