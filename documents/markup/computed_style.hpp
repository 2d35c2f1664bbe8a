// How an HTML element shows, from its tag and its declarations.
#pragma once

#include "documents/markup/css.hpp"
#include "documents/markup/css_colours.hpp"
#include "documents/markup/paragraph.hpp"

namespace rolecall::markup {

/// What an element hands down to those inside it.
struct ComputedStyle {
    layout::Style style{.size = 120};
    std::string family{};
    std::optional<Colour> ink = Colour{};  ///< Empty where it cannot be told.
    std::optional<double> ground = 1;
    double opacity = 1;
    bool may_lie_on_more = false;  ///< A sheet that is not here, or a box placed by hand, may colour its ground.
    bool removed = false;
    bool is_invisible = false;          ///< Unlike removal, an element within can undo it.
    std::optional<double> root_size{};  ///< Points.
    bool is_struck = false;
    bool is_unsure = false;
    std::shared_ptr<const Variables> variables{};
    bool is_plain_list = false;  ///< Of links or details, in a flexible box without bullets.
    bool keeps_lines = false;
    bool keeps_spaces = false;
    int left = 0;
    int heading = 0;

    Sight sight() const;
};

enum class Display { in_line, cell_in_line, block, item, side_by_side };

struct ElementStyle {
    ComputedStyle appearance;
    Display display = Display::in_line;
    double space_above = 0;  ///< Points.
    double space_below = 0;
    double width = 0;  ///< 0 where it is not set.
    double height = 0;
    bool is_pill = false;  ///< In a padded box of its own within the line, as a skill or a word of code is.
    bool floats = false;
    bool floats_right = false;
    std::size_t grid_columns = 0;  ///< 0 for as many as it has children.
};

/// What a browser does with the tags that matter here.
std::string_view default_style_sheet();

/// The classes that the usual frameworks hide text with, for a page that links a style sheet.
std::string_view framework_style_sheet();

ElementStyle computed_style_of(Declarations declarations, const ComputedStyle& parent);

}  // namespace rolecall::markup
