#include "documents/layout/layout.hpp"

#include <cmath>

#include "documents/layout/directions.hpp"
#include "documents/layout/grids.hpp"
#include "documents/layout/gutters.hpp"
#include "documents/layout/margins.hpp"
#include "documents/layout/page_numbers.hpp"
#include "documents/layout/rows.hpp"
#include "documents/layout/struck.hpp"
#include "documents/layout/tables.hpp"

namespace rolecall::layout {
namespace {

constexpr int deepest_cut = 8;

/// Lines that are read in one go.
struct Flow {
    Lines lines;
    Rect box;
};

/// A stretch of a page: one flow across it, or two beside a gutter.
struct Band {
    std::vector<Flow> flows;
    double gutter = 0;
};

void extend(Lines& lines, Lines more) {
    std::ranges::move(more, std::back_inserter(lines));
}

/// Puts bands in reading order, and keeps a column whole where it goes on in the next band or on the next page.
class Threads {
public:
    explicit Threads(Columns& columns) : columns_(&columns) {}

    std::optional<double> gutter() const { return open_.flows.empty() ? std::nullopt : std::optional(open_.gutter); }

    void add(Band band, bool starts_page) {
        if (band.flows.size() == 1) {
            add_single(std::move(band.flows.front()), starts_page);
        } else if (starts_page && gutter() && std::abs(band.gutter - open_.gutter) < 40 && !snakes()) {
            extend(open_.flows[0].lines, std::move(band.flows[0].lines));
            extend(open_.flows[1].lines, std::move(band.flows[1].lines));
        } else {
            close();
            open_ = std::move(band);
        }
    }

    Lines take() {
        close();
        return std::move(lines_);
    }

private:
    /// Newspaper columns: as wide as each other, and the second takes up where the first left off.
    bool snakes() const {
        const auto& [left, right] = std::tie(open_.flows[0], open_.flows[1]);
        const bool has_sections = std::ranges::any_of(left.lines, is_heading_line);
        const bool is_headed = !right.lines.empty() && is_heading_line(right.lines.front());
        return has_sections && !is_headed && std::abs(left.box.width() - right.box.width()) < 0.12 * left.box.width() &&
               right.box.top > left.box.top - 20 && left.box.bottom > right.box.bottom - 40;
    }

    void add_single(Flow flow, bool starts_page) {
        if (gutter() && !snakes()) {
            const bool is_left = flow.box.right < open_.gutter;
            if (starts_page && (is_left || flow.box.left > open_.gutter - 20)) {
                extend(open_.flows[is_left ? 0 : 1].lines, std::move(flow.lines));
                return;
            }
            // The main column spreads out under a rail that has ended.
            const auto section = std::ranges::find_if(flow.lines, is_heading_line);
            auto& main = *std::ranges::max_element(open_.flows, {}, [](const Flow& each) { return each.box.width(); });
            if (std::ranges::any_of(main.lines, is_heading_line)) {
                std::move(flow.lines.begin(), section, std::back_inserter(main.lines));
                flow.lines.erase(flow.lines.begin(), section);
            }
            if (flow.lines.empty()) {
                return;
            }
        }
        if (gutter() && !starts_page && !flow.lines.empty()) {
            flow.lines.front().gap_above = 100;
        }
        close();
        extend(lines_, std::move(flow.lines));
    }

    void close() {
        if (open_.flows.empty()) {
            return;
        }
        const bool snaking = snakes();
        std::vector<Lines> sides;
        for (auto& flow : std::exchange(open_.flows, {})) {
            sides.push_back(std::move(flow.lines));
        }
        if (!snaking) {
            columns_->add(lines_, std::move(sides));
            return;
        }
        for (auto& side : sides) {
            indent_from_edge(side);
            extend(lines_, std::move(side));
        }
    }

    Columns* columns_;
    Lines lines_;
    Band open_;
};

std::vector<Band> bands_of(Fragments fragments, const Setting& setting, std::optional<double> earlier, int depth,
                           Columns& columns);

Flow column_of(Fragments fragments, Setting setting, int depth, Columns& columns) {
    const Rect box = box_around(fragments);
    setting.left = box.left;
    setting.leading = fragments.size() > 8 ? leading_of(fragments, setting.page->page) : setting.leading;
    Threads threads(columns);
    for (auto& band : bands_of(std::move(fragments), setting, std::nullopt, depth, columns)) {
        threads.add(std::move(band), false);
    }
    return {threads.take(), box};
}

std::vector<Band> bands_of(Fragments fragments, const Setting& setting, std::optional<double> earlier, int depth,
                           Columns& columns) {
    if (fragments.empty()) {
        return {};
    }
    const auto gutter = depth < deepest_cut ? find_gutter(fragments, setting.page->rules, earlier) : std::nullopt;
    if (!gutter) {
        const Rect box = box_around(fragments);
        return {Band{{Flow{read_rows(std::move(fragments), setting, columns), box}}}};
    }
    Fragments above;
    Fragments left;
    Fragments right;
    Fragments below;
    for (std::size_t at = 0; at < fragments.size(); ++at) {
        auto& beside = fragments[at].box.left < gutter->x ? left : right;
        auto& outside = at < gutter->begin ? above : below;
        (at >= gutter->begin && at < gutter->end ? beside : outside).push_back(std::move(fragments[at]));
    }
    auto bands = bands_of(std::move(above), setting, earlier, depth + 1, columns);
    Setting narrowed = setting;
    narrowed.right = std::max(box_around(left).right, gutter->x - 30);
    Band& band = bands.emplace_back(Band{.gutter = gutter->x});
    band.flows.push_back(column_of(std::move(left), narrowed, depth + 1, columns));
    band.flows.push_back(column_of(std::move(right), setting, depth + 1, columns));
    std::ranges::move(bands_of(std::move(below), setting, std::nullopt, depth + 1, columns), std::back_inserter(bands));
    return bands;
}

bool lies_in(const Line& line, const std::vector<Rect>& areas) {
    return line.box && std::ranges::any_of(areas, [&](const Rect& area) {
               return area.middle() > line.box->top && area.middle() < line.box->bottom &&
                      area.left < line.box->right && area.right > line.box->left;
           });
}

}  // namespace

void lay_out(std::vector<PageWords> pages, Document& document) {
    std::vector<Fragments> fragments;
    std::vector<bool> is_mirrored;
    std::vector<std::vector<Rect>> may_be_struck;
    for (auto& page : pages) {
        const int number = static_cast<int>(fragments.size()) + 1;
        for (const auto& word : page.words) {
            document.words.push_back({word.text, number, measured(word.box)});
        }
        page.rules = join_rules(std::move(page.rules));
        Strikes strikes = drop_struck_words(page);
        document.struck_words += strikes.words;
        add_passages(strikes.removed, number, true, document);
        may_be_struck.push_back(std::move(strikes.unsure_areas));
        is_mirrored.push_back(set_left_to_right(page));
        fragments.push_back(fragments_of(page, number));
    }
    if (std::ranges::all_of(pages, &PageWords::has_margins)) {
        document.missing_pages = missing_pages(fragments, pages);
    }
    Lines asides = take_running_lines(fragments, pages);
    const auto vocabulary = vocabulary_of(fragments);
    Columns columns;
    Threads threads(columns);
    for (std::size_t at = 0; at < pages.size(); ++at) {
        const Setting setting = setting_of(fragments[at], pages[at], vocabulary);
        bool starts_page = true;
        for (auto& band : bands_of(std::move(fragments[at]), setting, threads.gutter(), 0, columns)) {
            threads.add(std::move(band), std::exchange(starts_page, false));
        }
        asides.push_back({.text = pages[at].sideways, .page = static_cast<int>(at) + 1});
    }
    Lines lines = threads.take();
    indent_from_edge(lines);
    finish(asides);
    columns.add(lines, {std::move(asides)});
    finish(lines);
    for (auto& line : lines) {
        if (const auto at = static_cast<std::size_t>(line.page - 1); line.box && is_mirrored[at]) {
            const int width = pages[at].page.width;
            line.box =
                Box{measure(width - line.box->right), line.box->top, measure(width - line.box->left), line.box->bottom};
        }
    }
    for (int number = 1; const auto& line : lines) {
        if (lies_in(line, may_be_struck[static_cast<std::size_t>(line.page - 1)]) && !is_heading_line(line)) {
            document.unsure_lines.push_back(number);
        }
        ++number;
    }
    document.lines = std::move(lines);
}

}  // namespace rolecall::layout
