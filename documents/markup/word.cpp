#include "documents/markup/word.hpp"

#include <algorithm>
#include <list>
#include <set>

#include "base/text.hpp"
#include "documents/layout/cues.hpp"
#include "documents/layout/margins.hpp"
#include "documents/layout/settle.hpp"
#include "documents/markup/html.hpp"
#include "documents/markup/word_boxes.hpp"
#include "documents/markup/word_margins.hpp"
#include "documents/markup/word_runs.hpp"
#include "documents/refusal.hpp"

namespace rolecall::markup {
namespace {

using layout::Lines;
using pugi::xml_node;

/// Visits the content of a node, through content controls, insertions and one branch of each alternative.
template <class Visit>
void for_content(xml_node parent, const Visit& visit) {
    static const std::set<std::string_view> wrappers{"sdtContent", "customXml", "ins", "moveTo",
                                                     "smartTag",   "dir",       "bdo", "fldSimple"};
    for (const auto node : parent.children()) {
        const std::string_view name = node.name();
        if (name == "AlternateContent") {
            for_content(node.child("Choice").empty() ? node.child("Fallback") : node.child("Choice"), visit);
        } else if (name == "sdt" || wrappers.contains(name)) {
            for_content(node, visit);
        } else if (name != "del" && name != "moveFrom" && name != "sdtPr") {
            visit(name, node);
        }
    }
}

class WordReader {
public:
    WordReader(const WordParts& parts, Document& document)
        : parts_(&parts), document_(&document), styles_(parts.styles, parts.numbering) {}

    void read() {
        pugi::xml_document xml;
        load_part(xml, parts_->body);
        const auto root = xml.document_element();
        Ground paper = shade_of_hex(root.child("background").attribute("color").value()).value_or(1);
        std::list<Margin> margins = margins_of(root, *parts_);
        if (has_backdrop(root) ||
            std::ranges::any_of(margins, [](const Margin& margin) { return has_backdrop(margin.xml); })) {
            paper.reset();
        }
        Lines lines = read_margins(margins, Margin::Place::before_body, paper);
        prefix_.clear();
        std::ranges::move(read_blocks(root.child("body"), paper), std::back_inserter(lines));
        columns_.add(lines, {read_margins(margins, Margin::Place::after_body, paper)});
        layout::settle(lines);
        document_->lines = std::move(lines);
        document_->hidden_words += tally_.hidden_words();
    }

private:
    /// One flow's lines, and the long text boxes that wait for the end of a section so as not to split a role.
    struct Story {
        Flow flow;
        Ground ground;
        std::vector<TextBox> boxes{};
        Lines waiting{};
        std::string_view last_style{};
    };

    Lines read_margins(const std::list<Margin>& margins, Margin::Place place, Ground paper) {
        Lines lines;
        for (const auto& margin : margins) {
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
        Story story{.ground = ground};
        for_content(parent, [&](std::string_view name, xml_node node) {
            if (name == "p") {
                read_paragraph(node, story);
            } else if (name == "tbl") {
                story.flow.add_lines(read_table(node, ground));
            } else if (name == "altChunk") {
                story.flow.add_lines(read_chunk(node));
            }
        });
        Lines lines = story.flow.take();
        columns_.add(lines, {std::move(story.waiting)});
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
        read_html(text, *document_);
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
        ground = styles_.is_shaded(table) ? std::nullopt : ground;
        std::vector<layout::TableRow> rows;
        for_content(table, [&](std::string_view name, xml_node row) {
            if (name != "tr" || !row.child("trPr").child("del").empty()) {
                return;
            }
            rows.emplace_back();
            std::size_t at = row.child("trPr").child("gridBefore").attribute("val").as_uint();
            for_content(row, [&](std::string_view inner, xml_node cell) {
                if (inner == "tc") {
                    const auto own = fill_of(cell.child("tcPr"));
                    const std::size_t end = at + cell.child("tcPr").child("gridSpan").attribute("val").as_uint(1);
                    rows.back().push_back({read_blocks(cell, own ? own : ground), edge(at), edge(end)});
                    at = end;
                }
            });
        });
        Lines lines;
        layout::add_table(lines, std::move(rows), columns_);
        return lines;
    }

    void read_paragraph(xml_node paragraph, Story& story) {
        const Cascade properties = styles_.of_paragraph(paragraph);
        const std::string_view style = paragraph.child("pPr").child("pStyle").attribute("val").value();
        const bool is_close = properties.is_on("contextualSpacing") && style == story.last_style;
        story.last_style = style;
        Flow& flow = story.flow;
        flow.start_paragraph(styles_.format_of(paragraph));
        is_close ? flow.close_up() : flow.space(points_of(properties.value("spacing", "before")));
        const std::size_t first = flow.lines.size();
        const auto fill = properties.fill();
        read_runs(paragraph, paragraph, fill ? fill : story.ground, story);
        const Cascade mark = styles_.of_run(paragraph.child("pPr").child("rPr"), paragraph);
        flow.lines.size() == first ? flow.break_line(size_of(mark)) : flow.end_line();
        flow.space(points_of(properties.value("spacing", "after")));
        place_boxes(story, first);
    }

    /// `first` is the first line of the paragraph that has just been read.
    void place_boxes(Story& story, std::size_t first) {
        constexpr std::size_t few_lines = 4;
        Lines& lines = story.flow.lines;
        Lines boxed = read_boxes(std::exchange(story.boxes, {}), columns_);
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
            story.flow.add_lines(std::move(boxed));
        } else {
            std::ranges::move(boxed, std::back_inserter(story.waiting));
        }
        if (starts_section && !story.waiting.empty()) {
            Lines column;
            columns_.add(column, {std::exchange(story.waiting, {})});
            placed.insert(placed.begin(), column.begin(), column.end());
        }
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(first), placed.begin(), placed.end());
    }

    void add_link(xml_node node) {
        if (const auto link = parts_->links.find(prefix_ + node.attribute("id").value()); link != parts_->links.end()) {
            document_->links.push_back(link->second);
        }
    }

    void read_runs(xml_node parent, xml_node paragraph, Ground ground, Story& story) {
        for_content(parent, [&](std::string_view name, xml_node node) {
            if (name == "hyperlink") {
                add_link(node);
                read_runs(node, paragraph, ground, story);
            } else if (name == "r") {
                read_run(node, styles_.of_run(node.child("rPr"), paragraph), ground, story);
            }
        });
        if (parent == paragraph) {
            tally_.hide(" ");
        }
    }

    void read_run(xml_node run, const Cascade& properties, Ground ground, Story& story) {
        const std::string font = properties.value("rFonts", "ascii").value();
        const layout::Style style{size_of(properties), properties.is_on("b"), properties.is_on("i"),
                                  tally_.font_number(font)};
        const bool hidden = is_hidden(properties, ground);
        for_content(run, [&](std::string_view name, xml_node node) {
            if (name == "br" || name == "cr") {
                story.flow.break_line(style.size);
            } else if (name == "instrText") {
                const auto quoted = split(node.child_value(), '"');
                if (quoted.size() > 2 && trim(quoted[0]) == "HYPERLINK") {
                    document_->links.emplace_back(quoted[1]);
                }
            } else if (name == "drawing" || name == "pict") {
                read_drawing(node, story);
            } else if (const std::string text = text_of(name, node, font);
                       hidden && !layout::words_without_accents(text).empty()) {
                tally_.hide(text);
            } else {
                // White dots and tiny spaces are how some people make a gap.
                tally_.count(text);
                story.flow.add(hidden && !text.empty() && text != "\t" ? " " : text, style);
            }
        });
    }

    void read_drawing(xml_node parent, Story& story) {
        for_content(parent, [&](std::string_view name, xml_node node) {
            if (name == "txbxContent") {
                TextBox box = place_of(node);
                box.cell.lines = read_blocks(node, story.ground == 1.0 ? story.ground : std::nullopt);
                story.boxes.push_back(std::move(box));
            } else if (name == "hlinkClick") {
                add_link(node);
            } else {
                read_drawing(node, story);
            }
        });
    }

    const WordParts* parts_;
    Document* document_;
    WordStyles styles_;
    Tally tally_;
    layout::Columns columns_;
    std::string prefix_;  ///< Of the link ids of the part being read.
    std::set<std::string> margin_texts_;
};

}  // namespace

void read_word(const WordParts& parts, Document& document) {
    WordReader(parts, document).read();
}

}  // namespace rolecall::markup
