#include "documents/markup/word.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "base/text.hpp"
#include "documents/layout/cues.hpp"
#include "documents/layout/page_numbers.hpp"
#include "documents/layout/settle.hpp"
#include "documents/markup/html.hpp"
#include "documents/markup/word_backdrops.hpp"
#include "documents/markup/word_boxes.hpp"
#include "documents/markup/word_margins.hpp"
#include "documents/markup/word_runs.hpp"
#include "documents/markup/word_shapes.hpp"
#include "documents/parse_error.hpp"
#include "documents/picture_sizes.hpp"

namespace rolecall::markup {
namespace {

using layout::Lines;
using pugi::xml_node;

/// Whether a row's exact height cuts off its text.
bool is_flat(xml_node row) {
    const auto height = row.child("trPr").child("trHeight");
    return height.attribute("hRule").value() == std::string_view("exact") && height.attribute("val").as_int() > 0 &&
           points_of(height.attribute("val")) < 6;
}

class WordReader {
public:
    WordReader(const WordParts& parts, Pictures& pictures, Document& document)
        : parts_(&parts), pictures_(&pictures), document_(&document), styles_(parts.styles, parts.numbering) {}

    void read() {
        pugi::xml_document xml;
        load_part(xml, parts_->body);
        const auto root = xml.document_element();
        const Ground paper = shade_of_hex(root.child("background").attribute("color").value()).value_or(1);
        body_ = root.child("body");
        margins_ = margins_of(root, *parts_);
        patches_ = patches_of(body_);
        for (const auto& margin : margins_) {
            std::ranges::copy(patches_of(margin.xml), std::back_inserter(patches_));
        }
        Lines lines = read_margins(Margin::Place::before_body, paper);
        prefix_.clear();
        Lines body = read_blocks(body_, paper);
        // A header's page numbers are fields, which say nothing of what is missing.
        document_->missing_pages = layout::missing_pages(body);
        std::ranges::move(body, std::back_inserter(lines));
        columns_.add(lines, {read_margins(Margin::Place::after_body, paper)});
        layout::settle(lines);
        document_->lines = std::move(lines);
        tally_.add_to(*document_);
    }

private:
    /// One flow's lines, and the long text boxes that wait for the end of a section so as not to split a role.
    struct TextFlow {
        Flow flow;
        Ground ground;
        std::vector<TextBox> boxes{};
        Lines waiting{};
        std::string_view last_style{};
        bool is_out_of_sight = false;  ///< The paragraph at hand.
    };

    Lines read_margins(Margin::Place place, Ground paper) {
        Lines lines;
        for (const auto& margin : margins_) {
            prefix_ = margin.id + '/';
            for (auto& line : margin.place == place ? read_blocks(margin.xml.document_element(), paper) : Lines{}) {
                if (!layout::is_page_number(line.text) && margin_texts_.insert(line.text).second) {
                    lines.push_back(std::move(line));
                }
            }
        }
        return lines;
    }

    Lines read_blocks(xml_node parent, Ground ground) {
        TextFlow text_flow{.ground = ground};
        for_content(parent, [&](std::string_view name, xml_node node) {
            if (name == "p") {
                read_paragraph(node, text_flow);
            } else if (name == "tbl") {
                text_flow.flow.add_lines(read_table(node, ground));
            } else if (name == "altChunk") {
                text_flow.flow.add_lines(read_chunk(node));
            }
        });
        Lines lines = text_flow.flow.take();
        columns_.add(lines, {std::move(text_flow.waiting)});
        return lines;
    }

    /// Job boards export a DOCX that only wraps a web page.
    Lines read_chunk(xml_node node) {
        const auto part = parts_->related.find(node.attribute("id").value());
        const std::string text = part == parts_->related.end() ? "" : decode_text(part->second);
        if (!is_html(trim(text))) {
            throw unsupported("a Word file with another document embedded in it");
        }
        tally_.count(text);
        read_html(text, *pictures_, *document_);
        return std::move(document_->lines);
    }

    Lines read_table(xml_node table, Ground ground) {
        std::vector<int> edges{0};
        for (const auto column : table.child("tblGrid").children("gridCol")) {
            edges.push_back(layout::measure(edges.back() + std::max(points_of(column.attribute("w")), 1)));
        }
        const auto edge = [&](std::size_t at) {
            return at < edges.size()
                       ? edges[at]
                       : layout::measure(edges.back() + 100.0 * static_cast<double>(at + 1 - edges.size()));
        };
        const auto fill = fill_of(table.child("tblPr"));
        ground = fill ? fill : ground;
        const auto shaded = styles_.shaded_parts(table);
        std::map<std::size_t, int> merges;  // By column.
        std::vector<layout::TableRow> rows;
        for_content(table, [&](std::string_view name, xml_node row) {
            if (name != "tr" || !row.child("trPr").child("del").empty()) {
                return;
            }
            rows.emplace_back();
            const bool in_flat_row = std::exchange(in_flat_row_, in_flat_row_ || is_flat(row));
            std::size_t at = row.child("trPr").child("gridBefore").attribute("val").as_uint();
            for_content(row, [&](std::string_view inner, xml_node cell) {
                if (inner == "tc") {
                    const auto own = fill_of(cell.child("tcPr"));
                    const std::size_t end = at + cell.child("tcPr").child("gridSpan").attribute("val").as_uint(1);
                    const auto merged = cell.child("tcPr").child("vMerge");
                    merges[at] =
                        merged.attribute("val").value() == std::string_view("restart") ? ++merges_ : merges[at];
                    const Ground styled = is_shaded(cell, shaded) ? std::nullopt : ground;
                    rows.back().push_back(
                        {read_blocks(cell, own ? own : styled), edge(at), edge(end), merged.empty() ? 0 : merges[at]});
                    at = end;
                }
            });
            in_flat_row_ = in_flat_row;
        });
        Lines lines;
        layout::add_table(lines, std::move(rows), columns_);
        return lines;
    }

    void read_paragraph(xml_node paragraph, TextFlow& text_flow) {
        const Cascade properties = styles_.of_paragraph(paragraph);
        const std::string_view style = paragraph.child("pPr").child("pStyle").attribute("val").value();
        const bool is_close = properties.is_on("contextualSpacing") && style == text_flow.last_style;
        text_flow.last_style = style;
        text_flow.is_out_of_sight = is_out_of_sight(properties);
        Flow& flow = text_flow.flow;
        flow.start_paragraph(styles_.format_of(paragraph));
        is_close ? flow.close_up() : flow.space(points_of(properties.value("spacing", "before")));
        const std::size_t first = flow.lines.size();
        const auto fill = properties.fill();
        read_runs(paragraph, paragraph, fill ? fill : text_flow.ground, text_flow);
        const Cascade mark = styles_.of_run(paragraph.child("pPr").child("rPr"), paragraph);
        flow.lines.size() == first ? flow.break_line(size_of(mark)) : flow.end_line();
        flow.space(points_of(properties.value("spacing", "after")));
        place_boxes(text_flow, first);
    }

    /// `first` is the first line of the paragraph that has just been read.
    void place_boxes(TextFlow& text_flow, std::size_t first) {
        constexpr std::size_t few_lines = 4;
        Lines& lines = text_flow.flow.lines;
        Lines boxed = read_boxes(std::exchange(text_flow.boxes, {}), columns_);
        const bool has_text = first < lines.size();
        const bool is_short = boxed.size() <= few_lines;
        const bool starts_section = has_text ? layout::is_heading_line(lines[first])
                                             : !boxed.empty() && is_short && layout::is_heading_line(boxed.front());
        const bool is_own_section = std::ranges::any_of(boxed, layout::is_heading_line);
        Lines placed;
        if (boxed.size() == 1 && has_text && layout::date_shape(boxed[0].text).is_date()) {
            layout::append(lines[first], boxed[0], "\t");
        } else if (is_short) {
            placed = std::move(boxed);
        } else if (!is_own_section && (starts_section || !has_text)) {
            text_flow.flow.add_lines(std::move(boxed));
        } else {
            std::ranges::move(boxed, std::back_inserter(text_flow.waiting));
        }
        if (starts_section && !text_flow.waiting.empty()) {
            Lines column;
            columns_.add(column, {std::exchange(text_flow.waiting, {})});
            placed.insert(placed.begin(), column.begin(), column.end());
        }
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(first), placed.begin(), placed.end());
    }

    void add_link(xml_node node) {
        if (const auto link = parts_->links.find(prefix_ + node.attribute("id").value()); link != parts_->links.end()) {
            document_->links.push_back(link->second);
        }
    }

    void read_runs(xml_node parent, xml_node paragraph, Ground ground, TextFlow& text_flow) {
        for_content(parent, [&](std::string_view name, xml_node node) {
            if (name == "hyperlink") {
                add_link(node);
                read_runs(node, paragraph, ground, text_flow);
            } else if (name == "r") {
                read_run(node, paragraph, ground, text_flow);
            }
        });
        if (parent == paragraph) {
            tally_.part_words();
        }
    }

    Sight sight_in(xml_node paragraph, const Cascade& run, Ground ground) {
        const Sight sight = sight_of(run, ground);
        const double ink = patches_.empty() ? 0 : ink_of(run).value_or(0);
        const bool may_be_hidden = sight == Sight::seen && ground == 1.0 &&
                                   std::ranges::any_of(patches_, [&](const Patch& patch) { return patch.hides(ink); });
        if (sight != Sight::unsure && !may_be_hidden) {
            return sight;
        }
        if (!backdrops_) {
            backdrops_.emplace(body_, margins_, styles_);
        }
        if (may_be_hidden) {
            return backdrops_->may_hide(paragraph, ink) ? Sight::unsure : Sight::seen;
        }
        return backdrops_->sight_in(paragraph);
    }

    void read_run(xml_node run, xml_node paragraph, Ground ground, TextFlow& text_flow) {
        const Cascade properties = styles_.of_run(run.child("rPr"), paragraph);
        const std::string font = properties.value("rFonts", "ascii").value();
        const layout::Style style{size_of(properties), properties.is_on("b"), properties.is_on("i"),
                                  tally_.font_number(font)};
        const Sight at_best = in_flat_row_ || may_be_illegible(properties) ? Sight::unsure : Sight::seen;
        const Sight sight =
            text_flow.is_out_of_sight ? Sight::hidden : std::max(at_best, sight_in(paragraph, properties, ground));
        const bool hidden = sight >= Sight::struck;
        for_content(run, [&](std::string_view name, xml_node node) {
            if (name == "br" || name == "cr") {
                text_flow.flow.break_line(style.size);
            } else if (name == "instrText") {
                const auto quoted = split(node.child_value(), '"');
                if (quoted.size() > 2 && trim(quoted[0]) == "HYPERLINK") {
                    document_->links.emplace_back(quoted[1]);
                }
            } else if (name == "drawing" || name == "pict" || name == "object") {
                read_drawing(properties.is_on("vanish") ? xml_node() : node, text_flow);
            } else if (const std::string text = text_of(name, node, font);
                       hidden && !layout::words_without_accents(text).empty()) {
                tally_.leave_out(text, sight);
            } else {
                // White dots and tiny spaces are how some people make a gap.
                tally_.count(text);
                if (!text.empty()) {
                    tally_.part_words();
                }
                text_flow.flow.add(hidden && !text.empty() && text != "\t" ? " " : text, style, sight);
            }
        });
    }

    /// What floats is read as a text box is.
    static void add_drawn(xml_node node, Lines lines, TextFlow& text_flow) {
        bool floats = false;
        for (auto outer = node; !outer.empty() && !is_named(outer, "r"); outer = outer.parent()) {
            floats = floats || is_named(outer, "anchor") || style_value(outer, "position") == "absolute";
        }
        if (!lines.empty() && floats) {
            text_flow.boxes.emplace_back(place_of(node)).cell.lines = std::move(lines);
        } else if (!lines.empty()) {
            text_flow.flow.add_lines(std::move(lines));
        }
    }

    Lines read_picture(xml_node image) {
        constexpr double tallest_letterhead = 300;
        EmbeddedPicture picture = picture_shown(image);
        const bool in_margin = !prefix_.empty();
        if (!may_hold_text(picture.width, picture.height) || (in_margin && picture.height > tallest_letterhead)) {
            return {};
        }
        picture.bytes = parts_->picture(prefix_ + image.attribute(is_named(image, "blip") ? "embed" : "id").value());
        return pictures_->lines_of(picture, in_margin || tally_.is_at_top());
    }

    void read_drawing(xml_node parent, TextFlow& text_flow) {
        for_content(parent, [&](std::string_view name, xml_node node) {
            if (name == "txbxContent") {
                TextBox box = place_of(node);
                const auto fill = fill_around(node);
                box.cell.lines = read_blocks(node, fill ? fill : text_flow.ground);
                text_flow.boxes.push_back(std::move(box));
            } else if (name == "blip" || name == "imagedata") {
                add_drawn(node, read_picture(node), text_flow);
            } else if (name == "relIds" && parts_->related.contains(node.attribute("dm").value())) {
                add_drawn(node, read_diagram(parts_->related.at(node.attribute("dm").value()), tally_), text_flow);
            } else if (name == "hlinkClick") {
                add_link(node);
            } else {
                read_drawing(node, text_flow);
            }
        });
    }

    const WordParts* parts_;
    Pictures* pictures_;
    Document* document_;
    WordStyles styles_;
    xml_node body_;
    std::list<Margin> margins_;
    std::vector<Patch> patches_;
    std::optional<Backdrops> backdrops_;  ///< Made for the first text that needs them.
    int merges_ = 0;
    bool in_flat_row_ = false;
    Tally tally_;
    layout::Columns columns_;
    std::string prefix_;  ///< Of the link ids of the part being read.
    std::set<std::string> margin_texts_;
};

}  // namespace

void read_word(const WordParts& parts, Pictures& pictures, Document& document) {
    WordReader(parts, pictures, document).read();
}

}  // namespace rolecall::markup
