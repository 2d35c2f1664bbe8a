#include "documents/layout/margins.hpp"

#include <cmath>
#include <set>

#include "documents/layout/page_numbers.hpp"
#include "documents/layout/rows.hpp"

namespace rolecall::layout {
namespace {

constexpr double margin_share = 0.13;
constexpr std::size_t most_rows = 4;

/// A row near the top or bottom of a page.
struct Candidate {
    Row row;
    std::string key;  ///< Its words but for the page's number.
    double from_edge = 0;
    double clearance = 0;  ///< Ems between it and the next row inwards.
    bool numbered = false;
};

std::string spelled(const std::vector<std::string>& words) {
    std::string key;
    for (const auto& word : words) {
        key += word + ' ';
    }
    return key;
}

/// From the edge inwards.
std::vector<Candidate> candidates_of(const Fragments& fragments, const Page& page, std::size_t number, bool top) {
    auto rows = page.height > 0 ? rows_of(fragments) : std::vector<Row>{};
    if (!top) {
        std::ranges::reverse(rows);
    }
    std::vector<Candidate> candidates;
    for (std::size_t at = 0; at < std::min(rows.size(), most_rows); ++at) {
        const Rect box = box_around(rows[at]);
        Candidate candidate{.row = rows[at], .from_edge = top ? box.top : page.height - box.bottom, .clearance = 100};
        if (candidate.from_edge < -10 || candidate.from_edge >= margin_share * page.height) {
            break;
        }
        if (at + 1 < rows.size()) {
            candidate.clearance = -common(box, box_around(rows[at + 1])).height() / rows[at].front().em();
        }
        for (const auto& cell : rows[at]) {
            auto words = words_without_accents(cell.line.text);
            candidate.numbered = remove_page_number(words, number) || candidate.numbered;
            candidate.key += spelled(words);
        }
        candidates.push_back(std::move(candidate));
    }
    return candidates;
}

/// The words of the largest text on the first page: as a rule, the person's name.
std::string title_of(const Fragments& first_page) {
    const auto largest = std::ranges::max_element(first_page, {}, &Fragment::em);
    return largest == first_page.end() || largest->is_heading ? "" : spelled(words_without_accents(largest->line.text));
}

/// How many rows from the edge of page `page` are running lines.
std::size_t count_running(const std::vector<std::vector<Candidate>>& all, std::size_t page, const std::string& title) {
    std::size_t count = 0;
    for (std::size_t at = 0; at < all[page].size(); ++at) {
        const Candidate& candidate = all[page][at];
        const auto has_twin = [&](const std::vector<Candidate>& others) {
            return std::ranges::any_of(others, [&](const Candidate& other) {
                return other.key == candidate.key && std::abs(other.from_edge - candidate.from_edge) < 8;
            });
        };
        const auto pages_with_it = static_cast<std::size_t>(std::ranges::count_if(all, has_twin));
        // Two roles may well start with the same title or end with the same duty at the same height.
        const bool could_be_content =
            is_item(candidate.row.front().line) ||
            (candidate.clearance < 0.7 && at + 1 == all[page].size() && pages_with_it < all.size());
        const bool repeats = pages_with_it >= 2 && pages_with_it * 2 >= all.size() - 1 && !could_be_content;
        const bool names_the_cv = page > 0 && title.size() > 5 && candidate.key.find(title) != std::string::npos &&
                                  candidate.key.size() < title.size() + 60 && candidate.clearance > 0.7;
        if (!candidate.numbered && !repeats && !names_the_cv) {
            break;
        }
        count = candidate.numbered || candidate.clearance > 0.5 || pages_with_it == all.size() ? at + 1 : count;
    }
    return count;
}

}  // namespace

Lines take_running_lines(std::vector<Fragments>& fragments, const std::vector<PageWords>& pages) {
    const std::string title = fragments.empty() ? "" : title_of(fragments.front());
    Lines taken;
    std::set<std::string> seen{"", title};
    for (const bool top : {true, false}) {
        std::vector<std::vector<Candidate>> all;
        all.reserve(pages.size());
        for (std::size_t page = 0; page < pages.size(); ++page) {
            all.push_back(candidates_of(fragments[page], pages[page].page, page + 1, top));
        }
        for (std::size_t page = 0; page < pages.size(); ++page) {
            const std::size_t count = count_running(all, page, title);
            for (std::size_t at = 0; at < count; ++at) {
                const Candidate& candidate = all[page][at];
                const bool is_new = seen.insert(candidate.key).second;
                if (top && page == 0 && !candidate.key.empty()) {
                    continue;
                }
                if (is_new) {
                    taken.push_back(line_of(candidate.row));
                }
                std::erase_if(fragments[page], [&](const Fragment& fragment) {
                    return std::ranges::any_of(
                        candidate.row, [&](const Fragment& cell) { return cell.line.box == fragment.line.box; });
                });
            }
        }
    }
    return taken;
}

}  // namespace rolecall::layout
