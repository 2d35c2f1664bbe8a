#include "documents/layout/page_numbers.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <set>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"

namespace rolecall::layout {
namespace {

using Words = std::vector<std::string>;

std::set<std::string> word_set(std::string_view text) {
    const auto words = words_without_accents(text);
    return {words.begin(), words.end()};
}

bool is_page_word(const std::string& word) {
    static const auto words = word_set(
        "page pages pg p sheet seite seiten blatt pagina pag hoja folha blad bladzijde blz strona str strana stran "
        "stranica sayfa sida side sivu oldal lapa puslapis halaman hal trang σελίδα σελ страница стр сторінка стор "
        "עמוד صفحة الصفحة पृष्ठ 页 頁 页共 頁共 ページ 페이지");
    return words.contains(word);
}

bool is_of(const std::string& word) {
    static const auto words =
        word_set("of out von sur de di van z ze av af od din dari no από из з від от מתוך من 共 全");
    return words.contains(word);
}

/// "pages 12 to 19" cites, and "Flat 2/3" is an address.
bool starts_other_numbers(const std::string& word) {
    static const auto words = word_set("pages seiten flat apt apartment unit suite floor room");
    return words.contains(word);
}

bool is_range_word(const std::string& word) {
    static const auto words = word_set("to through and bis und a au et al y e tot till til do до по");
    return words.contains(word);
}

bool is_small_number(const std::string& word) {
    return word.size() <= 2 && word.front() >= '0' && word.front() <= '9';
}

struct PageLabel {
    int number = 0;
    int total = 0;  ///< 0 where it is not given.
    bool is_named = false;
    bool is_alone = false;
    bool is_set_off = false;  ///< It is no part of a sentence.

    bool is_sure() const { return is_named && total > 0; }
};

/// Where the total stands, of the page number at `at`; or 0.
std::size_t total_after(const Words& words, std::size_t at, bool is_named) {
    std::size_t end = at + 1;
    while (end < words.size() && (is_of(words[end]) || is_page_word(words[end]))) {
        ++end;
    }
    // After a word for "page", a word of any language may stand for "of".
    end += end == at + 1 && is_named && end + 2 == words.size() && !is_range_word(words[end]) ? 1 : 0;
    if (end == at + 1 || end >= words.size() || !is_small_number(words[end])) {
        return 0;
    }
    const auto starts_date = [](const std::string& next) { return !is_of(next) && date_shape(next).alone; };
    return end + 1 < words.size() && !is_of(words[end - 1]) && starts_date(words[end + 1]) ? 0 : end;
}

/// With "/" as a word, and figures for numbers that are spelled out or that OCR took for a letter.
Words label_words(std::string text) {
    static const std::map<std::string, std::string> figures{{"l", "1"},   {"i", "1"},     {"one", "1"},
                                                            {"two", "2"}, {"three", "3"}, {"four", "4"}};
    if (const auto bar = text.rfind('|'); bar != std::string::npos && trim(text.substr(bar + 1)).size() == 1 &&
                                          text.find_last_not_of(" |", bar) == text.find_last_of("123456789", bar)) {
        text[bar] = '/';
    }
    boost::replace_all(text, "/", " of ");
    boost::replace_all(text, "(", " of ");
    Words words = words_without_accents(text);
    for (std::size_t at = 1; at < words.size(); ++at) {
        const bool is_total = at > 1 && is_of(words[at - 1]) && is_small_number(words[at - 2]);
        const bool is_number = at + 1 < words.size() && is_page_word(words[at - 1]) && is_of(words[at + 1]);
        if (const auto figure = figures.find(words[at]); figure != figures.end() && (is_total || is_number)) {
            words[at] = figure->second;
        }
    }
    return words;
}

bool has_capital_page_word(std::string_view text) {
    return std::ranges::any_of(split(text, ' '), [](std::string_view word) {
        return word.size() > 2 && !starts_in_lower_case(word) &&
               std::ranges::any_of(words_without_accents(word), is_page_word);
    });
}

std::optional<PageLabel> first_label(const Words& words) {
    const auto names = [&](std::size_t at) { return at < words.size() && is_page_word(words[at]); };
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (!is_small_number(words[at]) || (at > 0 && starts_other_numbers(words[at - 1]))) {
            continue;
        }
        const bool follows_name = at > 0 && names(at - 1);
        const std::size_t total = total_after(words, at, follows_name);
        const std::size_t end = std::max(at, total) + 1;
        const PageLabel label{.number = std::stoi(words[at]),
                              .total = total > 0 ? std::stoi(words[total]) : 0,
                              .is_named = follows_name || (total > 0 && (names(at + 1) || names(end))),
                              .is_alone = at == 0 && end == words.size(),
                              .is_set_off = at <= 1 && end + 1 >= words.size()};
        // "p. 12" cites a book, and "03/04" and "1/3/24" are dates.
        const bool is_citation = follows_name && total == 0 && words[at - 1].size() < 4;
        const bool is_date =
            words[at].starts_with('0') || (at > 0 && (is_of(words[at - 1]) || is_small_number(words[at - 1])));
        const bool stands_out = label.is_alone || (end == words.size() && total > 0);
        if (label.number > 0 && (total == 0 || label.number <= label.total) &&
            (label.is_named ? !is_citation : stands_out && !is_date)) {
            return label;
        }
    }
    return std::nullopt;
}

std::optional<PageLabel> label_in(const Line& line) {
    constexpr std::size_t longest = 140;
    const std::string& text = line.text;
    const bool has_number = text.find_first_of("123456789") != std::string::npos || text.starts_with("Page ");
    if (!has_number || (is_item(line) && !is_page_number(text))) {
        return std::nullopt;
    }
    if (text.size() > longest || is_prose(line)) {
        // A footer's small print may end in one.
        constexpr std::size_t longest_label = 20;
        const auto space = text.find(' ', text.size() - std::min(text.size(), longest_label));
        const std::string end = text.substr(std::min(space, text.size()));
        auto label = has_capital_page_word(end) ? first_label(label_words(end)) : std::nullopt;
        return label && label->is_sure() ? label : std::nullopt;
    }
    auto label = first_label(label_words(text));
    if (label && (has_capital_page_word(text) || text.find_first_of("|\t") != std::string::npos)) {
        label->is_set_off = true;
    }
    return label;
}

/// Whether it is within this share of the page's height from its top or foot.
bool is_in_margin(const Fragment& fragment, const Page& page, double share) {
    return fragment.box.bottom < share * page.height || fragment.box.top > (1 - share) * page.height;
}

/// Whether it is in the top or bottom row of its page, well clear of the text.
bool stands_at_edge(const Fragment& fragment, const Fragments& all) {
    const auto is_clear = [&](bool above) {
        return std::ranges::all_of(all, [&](const Fragment& other) {
            const double gap = above ? other.box.top - fragment.box.bottom : fragment.box.top - other.box.bottom;
            return gap > fragment.em() || share_a_row(other.box, fragment.box);
        });
    };
    return (share_a_row(fragment.box, all.front().box) && is_clear(true)) ||
           (share_a_row(fragment.box, all.back().box) && is_clear(false));
}

/// Whether it stands where a page's number would.
bool is_in_place(const PageLabel& label, const Fragment& fragment, const Fragments& all, const Page& page) {
    if (label.is_sure()) {
        return label.is_set_off || is_in_margin(fragment, page, 0.1) || stands_at_edge(fragment, all);
    }
    if (label.is_named || label.total == 0) {
        return stands_at_edge(fragment, all);
    }
    // A bare fraction may follow a footer closely. One after words is a rating or a grade, unless it is in the margin.
    return label.is_alone ? stands_at_edge(fragment, all) || (is_in_margin(fragment, page, 0.07) && label.total < 5)
                          : stands_at_edge(fragment, all) && is_in_margin(fragment, page, 0.12);
}

std::vector<PageLabel> labels_on(const Fragments& fragments, const Page& page, int page_count) {
    // Further off, a number is more likely a rating or a speck.
    const int highest = page_count + 2;
    constexpr int most_pages_unnamed = 9;
    std::vector<PageLabel> sure_ones;
    std::vector<PageLabel> at_edges;
    int fractions = 0;
    for (const auto& fragment : fragments) {
        const auto label = label_in(fragment.line);
        if (!label) {
            continue;
        }
        fractions += !label->is_named && label->total > 0 ? 1 : 0;
        const bool is_legible = label->is_named || label->total > 0 || fragment.line.shaky.empty();
        if (!is_in_place(*label, fragment, fragments, page)) {
            continue;
        }
        if (label->is_sure() && (label->is_set_off || label->total <= page_count + most_pages_unnamed)) {
            sure_ones.push_back(*label);
        } else if (label->number <= highest && label->total <= std::max(page_count, most_pages_unnamed) && is_legible) {
            at_edges.push_back(*label);
        }
    }
    std::erase_if(at_edges, [&](const PageLabel& label) { return fractions > 2 && label.total > page_count + 1; });
    return sure_ones.empty() ? at_edges : sure_ones;
}

/// "Continued overleaf", at the foot of a page.
bool says_continued(const Fragment& fragment, const Page& page) {
    static const auto says = word_set("continued continues contd pto overleaf wenden fortsetzung suite continua");
    static const auto fillers = word_set("on the next page see bitte auf nachster der nachsten seite suivante en la");
    const auto words = words_without_accents(fragment.line.text);
    // By itself, such a word may end a name that wrapped: "Adobe Creative Suite".
    if (words.size() == 1 && (words[0] == "suite" || words[0] == "continua")) {
        return is_in_margin(fragment, page, 0.08) || fragment.line.text.size() > words[0].size() + 1;
    }
    const auto is_said = [](const std::string& word) { return says.contains(word); };
    return std::ranges::any_of(words, is_said) && std::ranges::all_of(words, [&](const std::string& word) {
               return is_said(word) || fillers.contains(word) || (is_small_number(word) && words.size() > 2);
           });
}

void add_absent(std::set<int>& missing, int first, int last, const std::set<int>& present) {
    for (int number = first; number <= last; ++number) {
        if (!present.contains(number)) {
            missing.insert(number);
        }
    }
}

}  // namespace

bool is_page_number(std::string_view text) {
    auto words = words_without_accents(text);
    // A word processor keeps whichever number it showed last, or none.
    std::erase_if(words,
                  [](const std::string& word) { return is_page_word(word) || is_of(word) || is_small_number(word); });
    return words.empty() && text.size() < 30 &&
           std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; }) <= 4;
}

bool remove_page_number(std::vector<std::string>& words, std::size_t page) {
    for (auto number = words.begin(); number != words.end(); ++number) {
        const bool is_named = number != words.begin() && is_page_word(*(number - 1));
        if (is_named ? !is_small_number(*number) : *number != std::to_string(page)) {
            continue;
        }
        auto end = number + 1;
        end += end != words.end() && is_of(*end) ? 1 : 0;
        end += end != words.end() && is_small_number(*end) ? 1 : 0;
        end += end != words.end() && is_page_word(*end) ? 1 : 0;
        const bool is_alone = number == words.begin() && end == words.end();
        const bool is_fraction = end == words.end() && end - number >= 2 && words.back().size() == 1;
        if (is_named || is_alone || is_fraction) {
            words.erase(is_named ? number - 1 : number, end);
            return true;
        }
    }
    return false;
}

std::vector<int> missing_pages(const std::vector<Fragments>& fragments, const std::vector<PageWords>& pages) {
    const auto count = static_cast<int>(pages.size());
    std::vector<std::vector<PageLabel>> labels;
    std::map<std::pair<int, int>, std::size_t> words_on;
    for (std::size_t at = 0; at < pages.size(); ++at) {
        labels.push_back(labels_on(fragments[at], pages[at].page, count));
        // One label on different pages was typed into a footer. One page that is there twice has as many words.
        std::erase_if(labels.back(), [&](const PageLabel& label) {
            const std::size_t words = pages[at].words.size();
            return words_on.try_emplace({label.number, label.total}, words).first->second != words;
        });
    }
    // By total, as a letter and a CV in one file each have their own. Pages without a label count on from a neighbour.
    std::map<int, std::set<int>> present;
    const auto is_bare = [&](int at) { return at >= 0 && at < count && labels[static_cast<std::size_t>(at)].empty(); };
    for (int at = 0; at < count; ++at) {
        for (const auto& label : labels[static_cast<std::size_t>(at)]) {
            present[label.total].insert(label.number);
            for (const int way : {-1, 1}) {
                for (int step = way; is_bare(at + step); step += way) {
                    present[label.total].insert(label.number + step);
                }
            }
        }
    }
    std::set<int> missing;
    for (const auto& [total, numbers] : present) {
        if (total > 0 || *numbers.rbegin() > count) {
            add_absent(missing, 1, total > 0 ? total : *numbers.rbegin(), numbers);
        }
    }
    if (count > 0 && !fragments.back().empty() && says_continued(fragments.back().back(), pages.back().page)) {
        missing.insert(count + 1);
    }
    return {missing.begin(), missing.end()};
}

std::vector<int> missing_pages(const Lines& lines) {
    constexpr std::size_t few_lines = 3;
    constexpr int most_pages_of_a_cv = 9;
    std::vector<std::size_t> places;
    std::set<int> present;
    int total = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (const auto label = label_in(lines[at]);
            label && label->is_sure() && (label->is_set_off || label->total <= most_pages_of_a_cv)) {
            places.push_back(at);
            present.insert(label->number);
            total = std::max(total, label->total);
        }
    }
    if (places.empty()) {
        return {};
    }
    // Text before the first label or after the last may be a page without one.
    const bool starts_labelled = places.front() < few_lines;
    const bool ends_labelled = places.back() + few_lines >= lines.size();
    std::set<int> missing;
    add_absent(missing, starts_labelled ? 1 : *present.begin(),
               starts_labelled || ends_labelled ? total : *present.rbegin(), present);
    return {missing.begin(), missing.end()};
}

}  // namespace rolecall::layout
