#include "documents/markup/css.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <cctype>
#include <charconv>
#include <ranges>

#include "base/text.hpp"
#include "documents/markup/paragraph.hpp"
#include "documents/shade.hpp"

namespace rolecall::markup {
namespace {

constexpr std::size_t most_rules = 20'000;

std::string lower_case(std::string_view text) {
    return boost::to_lower_copy(std::string(trim(text)));
}

std::string without_comments(std::string_view css) {
    std::string out;
    for (auto open = css.find("/*"); open != std::string_view::npos; open = css.find("/*")) {
        out += css.substr(0, open);
        css.remove_prefix(std::min(css.find("*/", open + 2), css.size() - 2) + 2);
    }
    return out += css;
}

/// Just past the brace that closes the one at `open`.
std::size_t block_end(std::string_view css, std::size_t open) {
    int depth = 0;
    for (std::size_t at = open; at < css.size(); ++at) {
        depth += css[at] == '{' ? 1 : 0;
        if (css[at] == '}' && --depth == 0) {
            return at + 1;
        }
    }
    return css.size();
}

}  // namespace

void add_declarations(std::string_view text, Declarations& declarations) {
    for (const auto declaration : split(text, ';')) {
        if (const auto colon = declaration.find(':'); colon != std::string_view::npos) {
            const auto value = declaration.substr(colon + 1);
            declarations[lower_case(declaration.substr(0, colon))] =
                lower_case(value.substr(0, std::min<std::size_t>(value.find('!'), 200)));
        }
    }
}

void StyleSheet::add(std::string_view css) {
    const std::string text = without_comments(css);
    std::string_view rest = text;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        auto selectors = rest.substr(0, open);
        selectors = trim(selectors.substr(selectors.find_last_of(";}") + 1));
        selectors.remove_prefix(selectors.starts_with("<!--") ? 4 : 0);
        // The page is taken to be on a wide screen, so those rules are entered.
        const auto mentions = [&](std::string_view word) { return selectors.find(word) != std::string_view::npos; };
        if (selectors.starts_with("@media") && !mentions("print") && !mentions("max-") && !mentions("prefers")) {
            rest.remove_prefix(open + 1);
            continue;
        }
        const auto end = block_end(rest, open);
        if (!selectors.starts_with('@')) {
            blocks_.emplace_back(rest.substr(open + 1, end - open - 1 - (rest[end - 1] == '}' ? 1 : 0)));
            std::ranges::for_each(split(selectors, ','), [&](auto selector) { add_rule(selector); });
        }
        rest.remove_prefix(end);
    }
}

void StyleSheet::add_rule(std::string_view selector) {
    if (selector.find_first_of(":[+~*\\") != std::string_view::npos || rules_.size() >= most_rules) {
        return;
    }
    Rule rule{.block = blocks_.size() - 1};
    bool in_step = false;
    bool is_child = false;
    for (const char c : selector) {
        if (std::isspace(static_cast<unsigned char>(c)) != 0 || c == '>') {
            in_step = false;
            is_child = is_child || c == '>';
            continue;
        }
        if (!in_step) {
            rule.steps.push_back({.is_child = std::exchange(is_child, false)});
        }
        if (!std::exchange(in_step, true) || c == '.' || c == '#') {
            rule.steps.back().marks.emplace_back();
            const int weight = c == '.' ? 10 : 1;
            rule.rank = std::min(rule.rank + (c == '#' ? 100 : weight), 10'000);
        }
        rule.steps.back().marks.back() += c;
    }
    if (!rule.steps.empty()) {
        rule.rank = rule.rank * static_cast<int>(most_rules) + static_cast<int>(rules_.size());
        rules_.emplace(rule.steps.back().marks.back(), rule);
    }
}

bool StyleSheet::matches(const Rule& rule, const std::vector<Marks>& path) {
    auto element = path.rbegin();
    bool must_be_next = true;
    for (const auto& step : std::views::reverse(rule.steps)) {
        const auto fits = [&](const Marks& marks) {
            return std::ranges::all_of(step.marks,
                                       [&](const auto& mark) { return std::ranges::find(marks, mark) != marks.end(); });
        };
        element = must_be_next ? element : std::find_if(element, path.rend(), fits);
        if (element == path.rend() || !fits(*element)) {
            return false;
        }
        ++element;
        must_be_next = step.is_child;
    }
    return true;
}

Declarations StyleSheet::for_element(const std::vector<Marks>& path) const {
    std::map<int, std::size_t> blocks;
    for (const auto& mark : path.back()) {
        for (auto [rule, end] = rules_.equal_range(mark); rule != end; ++rule) {
            if (matches(rule->second, path)) {
                blocks[rule->second.rank] = rule->second.block;
            }
        }
    }
    Declarations declarations;
    for (const auto& [rank, block] : blocks) {
        add_declarations(blocks_[block], declarations);
    }
    return declarations;
}

std::optional<double> css_length(std::string_view value, double em) {
    double number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    const std::map<std::string_view, double> units{{"", 0.75},    {"px", 0.75},    {"pt", 1},
                                                   {"em", em},    {"%", em / 100}, {"rem", 12},
                                                   {"cm", 28.35}, {"mm", 2.835},   {"in", 72}};
    const auto unit = units.find(value.substr(static_cast<std::size_t>(end - value.data())));
    return error == std::errc() && unit != units.end()
               ? std::optional<double>(layout::measure(number * unit->second * 10) / 10.0)
               : std::nullopt;
}

std::optional<double> css_shade(std::string_view value) {
    if (value == "white" || value == "black") {
        return value == "white" ? 1 : 0;
    }
    if (value.starts_with('#')) {
        return shade_of_hex(value.substr(1));
    }
    const auto parts = split(value.substr(value.find('(') + 1), ',');
    if (!value.starts_with("rgb") || parts.size() < 3) {
        return std::nullopt;
    }
    const auto number = [&](std::size_t at) {
        return at < parts.size() ? std::strtod(std::string(parts[at]).c_str(), nullptr) : 1;
    };
    return number(3) < 1 ? std::nullopt : std::optional(shade_of(number(0), number(1), number(2)) / 255);
}

}  // namespace rolecall::markup
