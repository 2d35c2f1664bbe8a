#include "documents/markup/html.hpp"

#include <algorithm>
#include <boost/algorithm/string/find.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/beast/core/detail/base64.hpp>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "documents/layout/settle.hpp"
#include "documents/layout/tables.hpp"
#include "documents/markup/html_styles.hpp"
#include "documents/markup/html_tree.hpp"
#include "documents/picture_sizes.hpp"

namespace rolecall::markup {
namespace {

using layout::Lines;
using layout::TableRow;

constexpr int page_width = 500;

/// Passes over white space, and stops at any other character that is not of the code.
std::string from_base64(std::string_view text) {
    std::string code(text);
    std::erase_if(code, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; });
    std::string bytes(code.size(), '\0');
    bytes.resize(boost::beast::detail::base64::decode(bytes.data(), code.data(), code.size()).first);
    return bytes;
}

/// Each `merge` comes in as the number of further rows that its cell spans, and each `right` as its columns.
void spread_row_spans(std::vector<TableRow>& rows) {
    struct Span {
        layout::TableCell part;
        int rows_left = 0;
    };
    constexpr std::size_t most_spans = 50;
    std::map<int, Span> open;  // By column.
    int merges = 0;
    for (auto& row : rows) {
        if (row.empty()) {
            continue;
        }
        TableRow whole;
        int column = 0;
        const auto add_spanned = [&] {
            for (auto span = open.find(column); span != open.end(); span = open.find(column)) {
                column += whole.emplace_back(span->second.part).right;
                if (--span->second.rows_left == 0) {
                    open.erase(span);
                }
            }
        };
        for (auto& cell : row) {
            add_spanned();
            if (const int further = std::exchange(cell.merge, 0); further > 0 && open.size() < most_spans) {
                cell.merge = ++merges;
                open[column] = {{.right = cell.right, .merge = cell.merge}, further};
            }
            column += std::max(whole.emplace_back(std::move(cell)).right, 1);
        }
        add_spanned();
        row = std::move(whole);
    }
}

/// An icon has text next to it.
bool stands_alone(const GumboNode& image) {
    const auto siblings = children_of(*image.parent);
    const std::size_t at = image.index_within_parent;
    const auto is_words = [&](std::size_t place) {
        return place < siblings.size() && siblings[place]->type == GUMBO_NODE_TEXT;
    };
    return !is_words(at + 1) && (at == 0 || !is_words(at - 1));
}

/// An unclosed title would take in the whole page.
std::string with_title_closed(std::string html) {
    const auto title = boost::ifind_first(html, "<title>");
    if (!title.empty() && !boost::icontains(html, "</title")) {
        html.insert(std::min(html.find('<', static_cast<std::size_t>(title.end() - html.begin())), html.size()),
                    "</title>");
    }
    return html;
}

class HtmlReader {
public:
    HtmlReader(const GumboNode& root, Pictures& pictures, Document& document)
        : document_(&document), pictures_(&pictures), styles_(root) {}

    void read(const GumboNode& root) {
        Flow flow;
        read_node(root, styles_.page_style(), flow);
        document_->lines = flow.take();
        layout::settle(document_->lines);
        tally_.add_to(*document_);
    }

private:
    ElementStyle enter(const GumboNode& node, const ComputedStyle& parent) {
        const GumboTag tag = node.v.element.tag;
        ElementStyle element = styles_.computed_style_of(node, parent);
        element.appearance.style.font = tally_.font_number(element.appearance.family);
        element.appearance.heading =
            tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6 ? tag - GUMBO_TAG_H1 + 1 : parent.heading;
        if (const char* target = attribute_of(node, "href"); target != nullptr && tag == GUMBO_TAG_A &&
                                                             !element.appearance.removed &&
                                                             !element.appearance.is_invisible) {
            document_->links.emplace_back(target);
        }
        return element;
    }

    void read_text(std::string_view text, const ComputedStyle& appearance, Flow& flow) {
        const Sight sight = appearance.sight();
        if (sight >= Sight::struck) {
            tally_.leave_out(text, sight);
            tally_.part_words();
            return;
        }
        if (layout::is_icon_font(appearance.family)) {
            return;
        }
        constexpr std::size_t longest_heading = 60;
        in_sections_ = in_sections_ || (trim(text).size() < longest_heading && layout::is_section_heading(trim(text)));
        bool is_first = true;
        for (const auto part : appearance.keeps_lines ? split(text, '\n') : std::vector{text}) {
            if (!std::exchange(is_first, false)) {
                appearance.keeps_spaces ? flow.break_line(appearance.style.size) : flow.end_line();
            }
            const std::string spaced = collapse_spaces('|' + std::string(part) + '|');
            auto shown = appearance.keeps_spaces ? part : std::string_view(spaced).substr(1, spaced.size() - 2);
            shown.remove_prefix(!appearance.keeps_spaces && shown.starts_with(' ') && flow.ends_in_space() ? 1 : 0);
            tally_.count(shown);
            flow.add(shown, appearance.style, sight);
        }
    }

    void read_image(const GumboNode& node, const ElementStyle& element, Flow& flow) {
        const bool is_sized = element.width > 0 && element.height > 0;
        const bool is_small = element.width > 0 && element.width < narrowest_text_picture;
        const char* source = attribute_of(node, "src");
        if (source == nullptr || element.appearance.removed || element.appearance.is_invisible ||
            element.appearance.opacity < 0.05 || is_small ||
            (is_sized && !may_hold_text(element.width, element.height))) {
            return;
        }
        const std::string_view address(source);
        const auto code = address.starts_with("data:") ? address.find(";base64,") : std::string_view::npos;
        const std::string bytes = code == std::string_view::npos ? "" : from_base64(address.substr(code + 8));
        const EmbeddedPicture picture{.bytes = bytes,
                                      .width = element.width,
                                      .height = element.height,
                                      .may_be_an_entry = in_sections_ && stands_alone(node)};
        if (Lines lines = pictures_->lines_of(picture, tally_.is_at_top()); !lines.empty()) {
            flow.add_lines(std::move(lines));
        }
    }

    void read_node(const GumboNode& node, const ComputedStyle& parent, Flow& flow) {
        if (is_text(node)) {
            read_text(node.v.text.text, parent, flow);
        } else if (is_content(node)) {
            read_element(node, enter(node, parent), parent, flow);
        }
    }

    void read_element(const GumboNode& node, const ElementStyle& element, const ComputedStyle& parent, Flow& flow) {
        const ComputedStyle& appearance = element.appearance;
        if (node.v.element.tag == GUMBO_TAG_BR) {
            flow.break_line(appearance.style.size);
            return;
        }
        if (node.v.element.tag == GUMBO_TAG_IMG) {
            read_image(node, element, flow);
        }
        const bool is_block = element.display >= Display::block && !appearance.removed;
        if (is_block) {
            // The bullet of <li><p> belongs to the paragraph.
            const bool is_item = element.display == Display::item || (flow.line_is_empty() && flow.awaits_item());
            flow.start_paragraph({.left = appearance.left,
                                  .first_left = appearance.left,
                                  .heading = appearance.heading,
                                  .is_item = is_item});
            flow.space(element.space_above);
        } else if (element.display == Display::cell_in_line) {
            flow.add(" ", appearance.style);
        }
        if (node.v.element.tag == GUMBO_TAG_TABLE || element.display == Display::side_by_side) {
            std::vector<TableRow> rows;
            read_rows(node, element, rows);
            add_table(std::move(rows), appearance, flow);
        } else {
            read_children(node, appearance, flow);
        }
        if (is_block) {
            flow.start_paragraph({.left = parent.left, .first_left = parent.left, .heading = parent.heading});
            flow.space(element.space_below);
        } else if (element.display == Display::cell_in_line) {
            flow.add(element.appearance.style == parent.style && node.v.element.tag != GUMBO_TAG_LI ? " " : "\t",
                     appearance.style);
        }
    }

    /// Floats that follow each other are a row. A lone one stands beside what comes after it.
    void read_children(const GumboNode& node, const ComputedStyle& appearance, Flow& flow) {
        TableRow left;
        TableRow right;
        Flow beside;
        const auto end_row = [&] {
            left.push_back({beside.take()});
            left.insert(left.end(), right.rbegin(), right.rend());
            add_table({std::exchange(left, {})}, appearance, flow);
            right.clear();
            beside = {};
        };
        bool after_pill = false;
        for (const auto* child : children_of(node)) {
            Flow& target = left.empty() && right.empty() ? flow : beside;
            if (!is_content(*child)) {
                after_pill = after_pill && child->type != GUMBO_NODE_TEXT;
                read_node(*child, appearance, target);
                continue;
            }
            const ElementStyle element = enter(*child, appearance);
            if (std::exchange(after_pill, element.is_pill) && element.is_pill) {
                target.start_cell();
            }
            if (!element.floats || element.appearance.removed) {
                read_element(*child, element, appearance, target);
            } else if (&target == &flow && !flow.line_is_empty()) {
                flow.start_cell();
                read_children(*child, element.appearance, flow);
            } else {
                if (!beside.line_is_empty() || !beside.lines.empty() || (!left.empty() && !right.empty())) {
                    end_row();
                }
                (element.floats_right ? right : left).push_back(read_cell(*child, element));
            }
        }
        if (!left.empty() || !right.empty()) {
            end_row();
        }
    }

    layout::TableCell read_cell(const GumboNode& node, ElementStyle element) {
        Flow flow;
        element.appearance.left = 0;
        element.display = element.display == Display::side_by_side ? element.display : Display::block;
        read_element(node, element, element.appearance, flow);
        const auto span = [&](const char* name) {
            const char* count = attribute_of(node, name);
            return count != nullptr ? static_cast<int>(std::clamp(std::strtol(count, nullptr, 10), 1L, 50L)) : 1;
        };
        return {flow.take(), 0, span("colspan"), span("rowspan") - 1};
    }

    void read_rows(const GumboNode& node, const ElementStyle& element, std::vector<TableRow>& rows) {
        const bool is_row = element.display == Display::side_by_side;
        rows.emplace_back();
        for (const auto* child : children_of(node)) {
            if (child->type == GUMBO_NODE_TEXT) {
                Flow flow;
                read_text(child->v.text.text, element.appearance, flow);
                rows.back().push_back({flow.take()});
            } else if (is_content(*child)) {
                const ElementStyle inner = enter(*child, element.appearance);
                if (is_row || child->v.element.tag == GUMBO_TAG_CAPTION) {
                    rows.back().push_back(read_cell(*child, inner));
                } else {
                    read_rows(*child, inner, rows);
                }
            }
            if (element.grid_columns > 0 && rows.back().size() == element.grid_columns) {
                rows.emplace_back();
            }
        }
    }

    /// Only a browser knows the cells' widths, so they share the page equally. Each `right` comes in as a colspan.
    void add_table(std::vector<TableRow> rows, const ComputedStyle& appearance, Flow& flow) {
        spread_row_spans(rows);
        for (auto& row : rows) {
            int spans = 0;
            for (auto& cell : row) {
                cell.left = spans;
                cell.right = spans += std::max(cell.right, 1);
            }
            for (auto& cell : row) {
                cell.left = appearance.left + static_cast<int>(static_cast<double>(cell.left) / spans * page_width);
                cell.right = appearance.left + static_cast<int>(static_cast<double>(cell.right) / spans * page_width);
            }
        }
        Lines lines;
        layout::add_table(lines, std::move(rows), columns_);
        flow.add_lines(std::move(lines));
    }

    Document* document_;
    Pictures* pictures_;
    HtmlStyles styles_;
    Tally tally_;
    layout::Columns columns_;
    bool in_sections_ = false;
};

}  // namespace

bool is_html(std::string_view start) {
    const auto has = [&](std::string_view tag) { return boost::icontains(start, tag); };
    // Markdown may open with a tag too.
    const bool is_fragment =
        (has("</p>") || has("</div>") || has("<br") || has("<table") || has("</h1>")) && !has("\n#");
    return start.starts_with('<') &&
           (has("<html") || has("<!doctype html") || has("<body") || has("<head") || is_fragment);
}

void read_html(std::string_view html, Pictures& pictures, Document& document) {
    const std::string closed = with_title_closed(std::string(html));
    const HtmlTree tree = parse_html(closed);
    HtmlReader(*tree->root, pictures, document).read(*tree->root);
}

}  // namespace rolecall::markup
