// Whether text in a Word file lies on or under a shape. The file does not say where its lines fall, so the page is
// set here roughly, at half an em a letter.
#pragma once

#include <list>
#include <map>
#include <vector>

#include "documents/layout/page_words.hpp"
#include "documents/markup/sight.hpp"
#include "documents/markup/word_margins.hpp"
#include "documents/markup/word_styles.hpp"

namespace rolecall::markup {

/// A floating shape of one colour.
struct Patch {
    double shade = 0;
    bool is_in_front = false;

    /// An ornament in front is kept clear of the text, but a white one is there to cover something.
    bool hides(double ink) const { return (is_in_front && is_lost_on(shade, 1)) || is_lost_on(ink, shade); }
};

/// Those of a part, which are quickly found, and seldom hide any ink that it uses.
std::vector<Patch> patches_of(pugi::xml_node part);

class Backdrops {
public:
    Backdrops(pugi::xml_node body, const std::list<Margin>& margins, const WordStyles& styles);

    /// Of white text in this paragraph.
    Sight sight_in(pugi::xml_node paragraph) const;

    /// Whether the paragraph seems to lie within a patch that hides this ink.
    bool may_hide(pugi::xml_node paragraph, double ink) const;

private:
    // Boxes are in points from the paper's left edge, and from the top of the first page's text as if the pages' text
    // were one long sheet.
    using Rect = layout::Rect;

    struct Place {
        Rect box;
        bool is_exact =
            false;  ///< Its text starts at the left of the box and fills it, as against lying somewhere in it.
        double light_left = 0;  ///< Tabs take some of its light text at least this far.
        bool is_in_box = false;
        bool is_on_own_shape = false;
    };
    struct Backdrop {
        Rect box;
        double anchor = 0;  ///< The height that it was placed from. Estimates worsen with the distance from there.
        bool is_on_every_page = false;
        bool may_be_pale = false;
    };

    /// Each sets its content from the top of `room`, and gives the height where that ends.
    double set_blocks(pugi::xml_node parent, Rect room);
    double set_table(pugi::xml_node table, Rect room);
    double set_paragraph(pugi::xml_node paragraph, const Rect& room);

    /// Gives the height that it takes in its line.
    double set_drawing(pugi::xml_node drawing, const Rect& room);
    Backdrop place_of_anchor(pugi::xml_node anchor, const Rect& room) const;
    Backdrop place_of_vml(pugi::xml_node shape, const Rect& room) const;
    Backdrop placed(const Rect& offsets, const std::array<std::string_view, 2>& frames,
                    const std::array<std::string_view, 2>& alignments, const Rect& room) const;
    Sight sight_on(const Backdrop& backdrop, Place place) const;

    const WordStyles* styles_;
    Rect paper_;
    Rect text_;  ///< Of the first page.
    bool has_columns_ = false;
    bool in_margin_ = false;
    std::map<pugi::xml_node, Place> places_;
    std::vector<Backdrop> backdrops_;
    std::vector<std::pair<Patch, Backdrop>> patches_;
};

}  // namespace rolecall::markup
