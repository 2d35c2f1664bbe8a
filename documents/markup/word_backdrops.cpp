#include "documents/markup/word_backdrops.hpp"

#include <cmath>

#include "documents/markup/word_runs.hpp"
#include "documents/markup/word_shapes.hpp"

namespace rolecall::markup {
namespace {

constexpr std::size_t most_backdrops = 1000;

double points_or(pugi::xml_attribute twips, double otherwise) {
    return twips.empty() ? otherwise : points_of(twips);
}

/// What the runs of a paragraph come to.
struct Extent {
    double em = 0;
    std::vector<double> lengths{0};  ///< Between its line breaks.
    bool has_tab = false;
    bool follows_tab = false;
    bool ends_page = false;
    std::vector<pugi::xml_node> drawings{};
    std::vector<int> tab_stops{};
    double pen = 0;
    double light_left = 0;

    void add_tab() {
        constexpr double between_stops = 36;
        const auto stop = std::ranges::find_if(tab_stops, [&](int place) { return place > pen; });
        pen = stop != tab_stops.end() ? *stop : (std::floor(pen / between_stops) + 1) * between_stops;
        has_tab = true;
        follows_tab = true;
    }

    void add_text(double length, bool is_light) {
        // Text may end at a tab stop, as well as start there.
        if (std::exchange(follows_tab, false) && is_light) {
            light_left = std::max(light_left, pen - (tab_stops.empty() ? 0 : length));
        }
        pen += length;
        lengths.back() += length;
    }
};

void add_runs(pugi::xml_node parent, pugi::xml_node paragraph, const WordStyles& styles, Extent& extent) {
    for_content(parent, [&](std::string_view name, pugi::xml_node node) {
        if (name == "r" || name == "hyperlink") {
            add_runs(node, paragraph, styles, extent);
        } else if (name == "t") {
            const Cascade run = styles.of_run(parent.child("rPr"), paragraph);
            const double em = size_of(run) / 10.0;
            extent.em = std::max(extent.em, em);
            extent.add_text(0.47 * em * static_cast<double>(std::string_view(node.child_value()).size()),
                            ink_of(run) > 0.85);
        } else if (name == "tab") {
            extent.add_tab();
        } else if (name == "br") {
            extent.lengths.push_back(0);
            extent.pen = 0;
            extent.ends_page = extent.ends_page || node.attribute("type").value() == std::string_view("page");
        } else if (name == "drawing" || name == "pict") {
            for_content(node,
                        [&](std::string_view /*kind*/, pugi::xml_node drawing) { extent.drawings.push_back(drawing); });
        }
    });
}

double line_pitch(const Cascade& paragraph, double em) {
    constexpr double single = 240;
    const auto line = paragraph.value("spacing", "line");
    const std::string_view rule = paragraph.value("spacing", "lineRule").value();
    if (rule == "exact" || rule == "atLeast") {
        return std::max<double>(points_of(line), rule == "exact" ? 1 : 1.2 * em);
    }
    return 1.2 * em * std::clamp(line.as_int(static_cast<int>(single)) / single, 0.1, 10.0);
}

std::optional<Patch> patch_of(pugi::xml_node drawing) {
    const auto shade = plain_shade(drawing);
    return shade ? std::optional(Patch{*shade, lies_over_text(drawing)}) : std::nullopt;
}

}  // namespace

std::vector<Patch> patches_of(pugi::xml_node part) {
    std::vector<Patch> patches;
    part.find_node([&](pugi::xml_node node) {
        const bool is_drawing = is_named(node, "anchor") || is_named(node.parent(), "pict");
        if (const auto patch = is_drawing ? patch_of(node) : std::nullopt; patch && patches.size() < most_backdrops) {
            patches.push_back(*patch);
        }
        return false;
    });
    return patches;
}

Backdrops::Backdrops(pugi::xml_node body, const std::list<Margin>& margins, const WordStyles& styles)
    : styles_(&styles) {
    const auto section = descendant(body, "sectPr");
    const auto margin = [&](const char* side) {
        return std::abs(points_or(section.child("pgMar").attribute(side), 72));
    };
    const double width = points_or(section.child("pgSz").attribute("w"), 595);
    const double height = points_or(section.child("pgSz").attribute("h"), 842);
    paper_ = {0, -margin("top"), width, height - margin("top")};
    text_ = {margin("left"), 0, width - margin("right"), std::max(paper_.bottom - margin("bottom"), 100.0)};
    has_columns_ = !body.find_node([](pugi::xml_node node) {
                            return is_named(node, "framePr") || is_named(node, "tblpPr") ||
                                   (is_named(node, "cols") && node.attribute("num").as_int() > 1);
                        })
                        .empty();
    double top = 0;
    in_margin_ = true;
    for (const auto& each : margins) {
        const bool is_footer = is_named(each.xml.document_element(), "ftr");
        const double start =
            is_footer ? text_.bottom + 10 : paper_.top + points_or(section.child("pgMar").attribute("header"), 36);
        const double end = set_blocks(each.xml.document_element(), {text_.left, start, text_.right});
        top = each.place == Margin::Place::before_body ? std::max(end, 0.0) : top;
    }
    in_margin_ = false;
    set_blocks(body, {text_.left, top, text_.right});
}

double Backdrops::set_blocks(pugi::xml_node parent, Rect room) {
    for_content(parent, [&](std::string_view name, pugi::xml_node node) {
        if (name == "p" || name == "tbl") {
            room.top = name == "p" ? set_paragraph(node, room) : set_table(node, room);
        }
    });
    return room.top;
}

double Backdrops::set_table(pugi::xml_node table, Rect room) {
    std::vector<double> edges{0};
    for (const auto column : table.child("tblGrid").children("gridCol")) {
        edges.push_back(edges.back() + points_of(column.attribute("w")));
    }
    const auto properties = table.child("tblPr");
    const bool is_centred = properties.child("jc").attribute("val").value() == std::string_view("center");
    const double left = room.left + (is_centred ? (room.width() - edges.back()) / 2
                                                : points_of(properties.child("tblInd").attribute("w")));
    for_content(table, [&](std::string_view /*name*/, pugi::xml_node row) {
        double bottom = room.top + points_of(row.child("trPr").child("trHeight").attribute("val"));
        std::size_t at = 0;
        for_content(row, [&](std::string_view name, pugi::xml_node cell) {
            if (name == "tc") {
                const std::size_t end = at + cell.child("tcPr").child("gridSpan").attribute("val").as_uint(1);
                const Rect own = end < edges.size() ? Rect{left + edges[at], room.top, left + edges[end] - 10} : room;
                bottom = std::max(bottom, set_blocks(cell, own));
                at = end;
            }
        });
        room.top = bottom;
    });
    return room.top;
}

double Backdrops::set_paragraph(pugi::xml_node paragraph, const Rect& room) {
    const Cascade properties = styles_->of_paragraph(paragraph);
    const ParagraphFormat format = styles_->format_of(paragraph);
    Extent extent{.tab_stops = format.tab_stops, .pen = static_cast<double>(format.first_left)};
    add_runs(paragraph, paragraph, *styles_, extent);
    const double em =
        extent.em > 0 ? extent.em : size_of(styles_->of_run(paragraph.child("pPr").child("rPr"), paragraph)) / 10.0;
    const bool is_close = properties.is_on("contextualSpacing");
    Rect box{room.left + format.left, room.top + (is_close ? 0 : points_of(properties.value("spacing", "before"))),
             room.right - points_of(properties.value("ind", "right"))};
    double height = 0;
    for (const double length : extent.lengths) {
        height += line_pitch(properties, em) * std::max(std::ceil(length / std::max(box.width(), 20.0)), 1.0);
    }
    for (const auto drawing : extent.drawings) {
        height = std::max(height, set_drawing(drawing, room));
    }
    box.bottom = box.top + height;
    const std::string_view alignment = properties.value("jc").value();
    const double length = std::min(std::ranges::max(extent.lengths), box.width());
    const bool is_exact = !extent.has_tab && !has_columns_;
    if (is_exact) {
        const double spare = box.width() - length;
        box.left += (alignment == "center" ? spare / 2 : 0) + (alignment == "right" || alignment == "end" ? spare : 0);
        box.right = box.left + length;
    }
    places_[paragraph] = {box, is_exact,
                          extent.light_left > 0 ? room.left + std::min(extent.light_left, room.width() - 1) : 0};
    const double end = box.bottom + (is_close ? 0 : points_of(properties.value("spacing", "after")));
    return extent.ends_page ? std::ceil(box.bottom / text_.bottom) * text_.bottom : end;
}

double Backdrops::set_drawing(pugi::xml_node drawing, const Rect& room) {
    constexpr double lowest_band = 8;
    const bool is_vml = !drawing.attribute("style").empty();
    const bool floats = is_vml ? style_value(drawing, "position") == "absolute" : is_named(drawing, "anchor");
    Backdrop backdrop = is_vml ? place_of_vml(drawing, room) : place_of_anchor(drawing, room);
    const bool is_dark = has_dark_fill(drawing);
    backdrop.may_be_pale = !is_dark && backdrop.box.area() > 0.5 * paper_.area();
    backdrop.is_on_every_page = in_margin_;
    const bool shows_white = (is_dark || has_picture(drawing)) && backdrop.box.height() >= lowest_band;
    if (floats && shows_white && backdrops_.size() < most_backdrops) {
        backdrops_.push_back(backdrop);
    }
    if (const auto patch = patch_of(drawing);
        patch && backdrop.box.height() >= lowest_band && patches_.size() < most_backdrops) {
        // A header is drawn behind the text.
        patches_.emplace_back(Patch{patch->shade, patch->is_in_front && !in_margin_}, backdrop);
    }
    const auto set_boxes = [&](const auto& self, pugi::xml_node parent) -> void {
        for_content(parent, [&](std::string_view name, pugi::xml_node node) {
            if (name != "txbxContent") {
                self(self, node);
                return;
            }
            set_blocks(node, backdrop.box);
            node.find_node([&](pugi::xml_node inner) {
                if (is_named(inner, "p")) {
                    places_[inner].is_in_box = true;
                    places_[inner].is_on_own_shape = shows_white;
                }
                return false;
            });
        });
    };
    set_boxes(set_boxes, drawing);
    const bool pushes_text = !floats || !drawing.child("wrapTopAndBottom").empty();
    return pushes_text ? backdrop.box.bottom - room.top : 0;
}

Backdrops::Backdrop Backdrops::place_of_anchor(pugi::xml_node anchor, const Rect& room) const {
    const auto position = [&](const char* name) {
        // One in shares of the page comes with its equal in lengths.
        const auto own = anchor.child(name);
        return own.empty() ? anchor.find_node([&](pugi::xml_node node) {
            return is_named(node, name) && !node.child("posOffset").empty();
        })
                           : own;
    };
    const auto across = position("positionH");
    const auto down = position("positionV");
    const auto points = [](auto length) -> double { return layout::measure(length.as_double() / emu_per_point); };
    const double left = points(across.child("posOffset").text());
    const double top = points(down.child("posOffset").text());
    const auto size = anchor.child("extent");
    return placed({left, top, left + points(size.attribute("cx")), top + points(size.attribute("cy"))},
                  {across.attribute("relativeFrom").value(), down.attribute("relativeFrom").value()},
                  {across.child_value("align"), down.child_value("align")}, room);
}

Backdrops::Backdrop Backdrops::place_of_vml(pugi::xml_node shape, const Rect& room) const {
    const double left = style_length(shape, "margin-left") + style_length(shape, "left");
    const double top = style_length(shape, "margin-top") + style_length(shape, "top");
    return placed(
        {left, top, left + style_length(shape, "width"), top + style_length(shape, "height")},
        {style_value(shape, "mso-position-horizontal-relative"), style_value(shape, "mso-position-vertical-relative")},
        {style_value(shape, "mso-position-horizontal"), style_value(shape, "mso-position-vertical")}, room);
}

Backdrops::Backdrop Backdrops::placed(const Rect& offsets, const std::array<std::string_view, 2>& frames,
                                      const std::array<std::string_view, 2>& alignments, const Rect& room) const {
    const auto frame_of = [&](std::string_view name) -> std::optional<Rect> {
        if (name.starts_with("right") || name.starts_with("bottom")) {
            return Rect{text_.right, text_.bottom, paper_.right, paper_.bottom};
        }
        if (name == "page" || name.starts_with("left") || name.starts_with("top")) {
            return paper_;
        }
        return name == "margin" ? std::optional(text_) : std::nullopt;
    };
    const auto shift = [](std::string_view alignment, double spare) {
        return (alignment == "center" ? spare / 2 : 0) + (alignment == "right" || alignment == "bottom" ? spare : 0);
    };
    const Rect across = frame_of(frames[0]).value_or(room);
    const auto down = frame_of(frames[1]);
    const double page_top = in_margin_ ? 0 : std::floor(std::max(room.top, 0.0) / text_.bottom) * text_.bottom;
    const double left = across.left + offsets.left + shift(alignments[0], across.width() - offsets.width());
    const double top =
        offsets.top +
        (down ? page_top + down->top + shift(alignments[1], down->height() - offsets.height()) : room.top);
    return {{left, top, left + offsets.width(), top + offsets.height()}, down ? page_top : room.top};
}

Sight Backdrops::sight_on(const Backdrop& backdrop, Place place) const {
    Rect& text = place.box;
    if (backdrop.is_on_every_page && text.top > paper_.bottom) {
        const double pages_above = std::floor(text.top / text_.bottom) * text_.bottom;
        text = {text.left, text.top - pages_above, text.right, text.bottom - pages_above};
    }
    const Rect shared = common(text, backdrop.box);
    const double outside = std::max(backdrop.box.top - text.middle(), text.middle() - backdrop.box.bottom);
    const bool is_rail = backdrop.box.height() > 0.7 * paper_.height();
    const bool is_across =
        shared.width() > (place.is_exact ? 0.6 * text.width() : 0) && place.light_left < backdrop.box.right;
    if (is_across && outside < (is_rail ? 0.3 * text_.bottom : 0) && !backdrop.may_be_pale) {
        return Sight::seen;
    }
    const double error = 30 + 0.4 * std::abs(text.middle() - backdrop.anchor);
    return has_columns_ || (shared.width() > -30 && outside < error) ? Sight::unsure : Sight::hidden;
}

bool Backdrops::may_hide(pugi::xml_node paragraph, double ink) const {
    const auto place = places_.find(paragraph);
    if (place == places_.end() || place->second.is_in_box || !place->second.is_exact) {
        return false;
    }
    return std::ranges::any_of(patches_, [&](const auto& each) {
        const auto& [patch, backdrop] = each;
        return patch.hides(ink) &&
               sight_on({backdrop.box, backdrop.anchor, backdrop.is_on_every_page}, place->second) == Sight::seen;
    });
}

Sight Backdrops::sight_in(pugi::xml_node paragraph) const {
    const auto place = places_.find(paragraph);
    if (place == places_.end()) {
        return Sight::unsure;
    }
    Sight best = place->second.is_on_own_shape ? Sight::seen : Sight::hidden;
    for (const auto& backdrop : backdrops_) {
        best = std::min(best, sight_on(backdrop, place->second));
    }
    return best;
}

}  // namespace rolecall::markup
