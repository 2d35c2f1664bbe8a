#include "documents/markup/html.hpp"

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/settle.hpp"
#include "documents/layout/tables.hpp"
#include "documents/markup/html_look.hpp"
#include "documents/markup/html_tree.hpp"
#include "documents/refusal.hpp"

namespace rolecall::markup {
namespace {

using layout::Lines;
using layout::TableRow;

constexpr int page_width = 500;

class HtmlReader {
public:
    explicit HtmlReader(Document& document) : document_(&document) { defaults_.add(default_style_sheet()); }

    void read(const GumboNode& root) {
        Look look;
        find_styles(root, 0, look);
        Flow flow;
        read_node(root, look, flow);
        document_->lines = flow.take();
        layout::settle(document_->lines);
        document_->hidden_words += tally_.hidden_words();
    }

private:
    void find_styles(const GumboNode& node, int depth, Look& look) {
        check_nesting(depth);
        if (const char* rel = attribute_of(node, "rel"); rel != nullptr && boost::iequals(rel, "stylesheet")) {
            look.ground.reset();  // A sheet that is not here may colour anything.
        }
        for (const auto* child : children_of(node)) {
            if (child->type == GUMBO_NODE_ELEMENT) {
                find_styles(*child, depth + 1, look);
            } else if (is_text(*child) && node.v.element.tag == GUMBO_TAG_STYLE) {
                sheet_.add(child->v.text.text);
            }
        }
    }

    /// Puts the element on the path, where its caller leaves it while reading what is inside.
    ElementLook enter(const GumboNode& node, const Look& parent) {
        const GumboTag tag = node.v.element.tag;
        Marks& marks = path_.emplace_back(Marks{gumbo_normalized_tagname(tag)});
        if (const char* classes = attribute_of(node, "class")) {
            const std::string names = collapse_spaces(classes);
            std::ranges::transform(split(names, ' '), std::back_inserter(marks),
                                   [](auto name) { return '.' + std::string(name); });
        }
        if (const char* id = attribute_of(node, "id")) {
            marks.push_back('#' + std::string(id));
        }
        Declarations inherited = defaults_.for_element(path_);
        for (const auto& [attribute, property] :
             {std::pair{"color", "color:"}, {"bgcolor", "background:"}, {"hidden", "display:none;"}}) {
            if (const char* value = attribute_of(node, attribute)) {
                add_declarations(property + std::string(value), inherited);
            }
        }
        Declarations declarations = sheet_.for_element(path_);
        declarations.merge(inherited);
        if (const char* style = attribute_of(node, "style")) {
            add_declarations(style, declarations);
        }
        ElementLook element = look_of(declarations, parent);
        element.look.style.font = tally_.font_number(element.look.family);
        element.look.heading = tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6 ? tag - GUMBO_TAG_H1 + 1 : parent.heading;
        if (const char* target = attribute_of(node, "href");
            target != nullptr && tag == GUMBO_TAG_A && !element.look.removed) {
            document_->links.emplace_back(target);
        }
        return element;
    }

    void read_text(std::string_view text, const Look& look, Flow& flow) {
        if (look.is_hidden()) {
            tally_.hide(std::string(text) + ' ');
            return;
        }
        if (layout::is_icon_font(look.family)) {
            return;
        }
        bool is_first = true;
        for (const auto part : look.keeps_lines ? split(text, '\n') : std::vector{text}) {
            if (!std::exchange(is_first, false)) {
                look.keeps_spaces ? flow.break_line(look.style.size) : flow.end_line();
            }
            const std::string spaced = collapse_spaces('|' + std::string(part) + '|');
            auto shown = look.keeps_spaces ? part : std::string_view(spaced).substr(1, spaced.size() - 2);
            shown.remove_prefix(!look.keeps_spaces && shown.starts_with(' ') && flow.ends_in_space() ? 1 : 0);
            tally_.count(shown);
            flow.add(shown, look.style);
        }
    }

    void read_node(const GumboNode& node, const Look& parent, Flow& flow) {
        if (is_text(node)) {
            read_text(node.v.text.text, parent, flow);
        } else if (is_content(node)) {
            read_element(node, enter(node, parent), parent, flow);
            path_.pop_back();
        }
    }

    void read_element(const GumboNode& node, const ElementLook& element, const Look& parent, Flow& flow) {
        const Look& look = element.look;
        if (node.v.element.tag == GUMBO_TAG_BR) {
            flow.break_line(look.style.size);
            return;
        }
        const bool is_block = element.display >= Display::block && !look.removed;
        if (is_block) {
            // The bullet of <li><p> belongs to the paragraph.
            const bool is_item = element.display == Display::item || (flow.line_is_empty() && flow.awaits_item());
            flow.start_paragraph(
                {.left = look.left, .first_left = look.left, .heading = look.heading, .is_item = is_item});
            flow.space(element.space_above);
        } else if (element.display == Display::cell_in_line) {
            flow.add(" ", look.style);
        }
        if (node.v.element.tag == GUMBO_TAG_TABLE || element.display == Display::side_by_side) {
            std::vector<TableRow> rows;
            read_rows(node, element, rows);
            add_table(std::move(rows), look, flow);
        } else {
            read_children(node, look, flow);
        }
        if (is_block) {
            flow.start_paragraph({.left = parent.left, .first_left = parent.left, .heading = parent.heading});
            flow.space(element.space_below);
        } else if (element.display == Display::cell_in_line) {
            flow.add(element.look.style == parent.style && node.v.element.tag != GUMBO_TAG_LI ? " " : "\t", look.style);
        }
    }

    /// Floats that follow each other are a row. A lone one stands beside what comes after it.
    void read_children(const GumboNode& node, const Look& look, Flow& flow) {
        TableRow left;
        TableRow right;
        Flow beside;
        const auto end_row = [&] {
            left.push_back({beside.take()});
            left.insert(left.end(), right.rbegin(), right.rend());
            add_table({std::exchange(left, {})}, look, flow);
            right.clear();
            beside = {};
        };
        bool after_pill = false;
        for (const auto* child : children_of(node)) {
            Flow& target = left.empty() && right.empty() ? flow : beside;
            if (!is_content(*child)) {
                after_pill = after_pill && child->type != GUMBO_NODE_TEXT;
                read_node(*child, look, target);
                continue;
            }
            const ElementLook element = enter(*child, look);
            if (std::exchange(after_pill, element.is_pill) && element.is_pill) {
                target.start_cell();
            }
            if (!element.floats || element.look.removed) {
                read_element(*child, element, look, target);
            } else if (&target == &flow && !flow.line_is_empty()) {
                flow.start_cell();
                read_children(*child, element.look, flow);
            } else {
                if (!beside.line_is_empty() || !beside.lines.empty() || (!left.empty() && !right.empty())) {
                    end_row();
                }
                (element.floats_right ? right : left).push_back(read_cell(*child, element));
            }
            path_.pop_back();
        }
        if (!left.empty() || !right.empty()) {
            end_row();
        }
    }

    layout::TableCell read_cell(const GumboNode& node, ElementLook element) {
        Flow flow;
        element.look.left = 0;
        element.display = element.display == Display::side_by_side ? element.display : Display::block;
        read_element(node, element, element.look, flow);
        const char* span = attribute_of(node, "colspan");
        return {flow.take(), 0, span != nullptr ? std::clamp(std::atoi(span), 1, 50) : 1};
    }

    void read_rows(const GumboNode& node, const ElementLook& element, std::vector<TableRow>& rows) {
        const bool is_row = element.display == Display::side_by_side;
        rows.emplace_back();
        for (const auto* child : children_of(node)) {
            if (child->type == GUMBO_NODE_TEXT) {
                Flow flow;
                read_text(child->v.text.text, element.look, flow);
                rows.back().push_back({flow.take()});
            } else if (is_content(*child)) {
                const ElementLook inner = enter(*child, element.look);
                if (is_row || child->v.element.tag == GUMBO_TAG_CAPTION) {
                    rows.back().push_back(read_cell(*child, inner));
                } else {
                    read_rows(*child, inner, rows);
                }
                path_.pop_back();
            }
            if (element.grid_columns > 0 && rows.back().size() == element.grid_columns) {
                rows.emplace_back();
            }
        }
    }

    /// Only a browser knows the cells' widths, so they share the page equally. Each `right` comes in as a colspan.
    void add_table(std::vector<TableRow> rows, const Look& look, Flow& flow) {
        for (auto& row : rows) {
            int spans = 0;
            for (auto& cell : row) {
                cell.left = spans;
                cell.right = spans += std::max(cell.right, 1);
            }
            for (auto& cell : row) {
                cell.left = look.left + static_cast<int>(static_cast<double>(cell.left) / spans * page_width);
                cell.right = look.left + static_cast<int>(static_cast<double>(cell.right) / spans * page_width);
            }
        }
        Lines lines;
        layout::add_table(lines, std::move(rows), columns_);
        flow.add_lines(std::move(lines));
    }

    Document* document_;
    StyleSheet defaults_;
    StyleSheet sheet_;
    std::vector<Marks> path_;
    Tally tally_;
    layout::Columns columns_;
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

void read_html(std::string_view html, Document& document) {
    HtmlReader(document).read(*parse_html(html)->root);
}

}  // namespace rolecall::markup
