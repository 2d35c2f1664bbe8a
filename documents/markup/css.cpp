#include "documents/markup/css.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <charconv>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "documents/markup/css_colours.hpp"
#include "documents/markup/paragraph.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::markup {
namespace {

constexpr std::size_t most_rules = 100'000;
constexpr std::size_t most_steps_to_style = 10'000'000;

std::string lower_case(std::string_view text) {
    return boost::to_lower_copy(std::string(trim(text)));
}

std::string lower_case_but_variables(std::string_view text) {
    std::string out(trim(text));
    bool in_name = false;
    for (std::size_t at = 0; at < out.size(); ++at) {
        in_name = out.compare(at, 2, "--") == 0 || (in_name && out[at] != ',' && out[at] != ')');
        out[at] = in_name ? out[at] : static_cast<char>(std::tolower(static_cast<unsigned char>(out[at])));
    }
    return out;
}

/// By the first word of its name. Variables and vendors' properties have an empty one.
bool bears_on_text(std::string_view property) {
    static const std::set<std::string_view> families{
        "",           "animation", "background", "border", "box",   "clip", "color",   "content",
        "display",    "filter",    "flex",       "float",  "font",  "grid", "height",  "left",
        "letter",     "line",      "list",       "margin", "mask",  "max",  "opacity", "overflow",
        "padding",    "position",  "right",      "rotate", "scale", "text", "top",     "transform",
        "transition", "translate", "visibility", "white",  "width", "z",    "zoom"};
    return families.contains(property.substr(0, property.find('-')));
}

void declare(const std::string& name, std::string value, Declarations& declarations) {
    if (name == "background" || name == "font") {
        declarations.erase(declarations.lower_bound(name + '-'), declarations.lower_bound(name + '.'));
    }
    declarations[name] = std::move(value);
}

std::string without_comments(std::string_view css) {
    std::string out;
    for (auto open = css.find("/*"); open != std::string_view::npos; open = css.find("/*")) {
        out += css.substr(0, open);
        css.remove_prefix(std::min(css.find("*/", open + 2), css.size() - 2) + 2);
    }
    return out += css;
}

/// The first of `signs` from `at` on that is in no string, brackets or block; or the end.
std::size_t find_outside(std::string_view css, std::size_t at, std::string_view signs) {
    int depth = 0;
    for (char quote = 0; at < css.size(); ++at) {
        const char c = css[at];
        if (c == '\\') {
            ++at;
        } else if (quote != 0) {
            quote = c == quote || c == '\n' ? '\0' : quote;
        } else if (depth <= 0 && signs.find(c) != std::string_view::npos) {
            return at;
        } else if (c == '"' || c == '\'') {
            quote = c;
        } else {
            depth += (c == '{' || c == '(' ? 1 : 0) - (c == '}' || c == ')' ? 1 : 0);
        }
    }
    return css.size();
}

Match feature_applies(std::string_view term) {
    constexpr double screen_width = 1050;  // Points.
    if (!term.starts_with('(')) {
        return term == "screen" || term == "all" || term == "and" || term == "only" || term == "not" ? Match::yes
                                                                                                     : Match::no;
    }
    const auto parts = css_parts(term.substr(1, term.size() - 2), ":");
    if (parts.size() != 2) {
        return Match::maybe;
    }
    if (const auto width = css_length(parts[1], 12); width && parts[0].ends_with("-width")) {
        const bool holds = parts[0].starts_with("min") ? *width <= screen_width : *width >= screen_width;
        return holds ? Match::yes : Match::no;
    }
    if (parts[0].starts_with("prefers")) {
        return parts[1] == "light" || parts[1] == "no-preference" ? Match::yes : Match::no;
    }
    return Match::maybe;
}

/// Whether the rules within an at-rule count.
Match at_rule_applies(std::string_view prelude) {
    if (!prelude.starts_with("@media")) {
        const bool is_conditional =
            prelude.starts_with("@supports") || prelude.starts_with("@container") || prelude.starts_with("@scope");
        const Match otherwise = is_conditional ? Match::maybe : Match::no;
        return prelude.starts_with("@layer") ? Match::yes : otherwise;
    }
    Match best = Match::no;
    const std::string queries = boost::replace_all_copy(std::string(prelude.substr(6)), ")", ") ");
    for (const auto query : css_parts(queries, ",")) {
        Match all = Match::yes;
        for (const auto term : css_parts(query, " \t\r\n")) {
            all = std::min(all, feature_applies(term));
        }
        const Match opposite = all == Match::yes ? Match::no : Match::yes;
        best = std::max(best, query.starts_with("not") && all != Match::maybe ? opposite : all);
    }
    return best;
}

/// The selectors of a rule that is nested in another.
std::string nested(std::string_view selectors, const std::string& outer) {
    if (outer.empty()) {
        return std::string(selectors);
    }
    std::string all;
    for (const auto selector : css_parts(selectors, ",")) {
        const std::string own = (selector.find('&') == std::string_view::npos ? "& " : "") + std::string(selector);
        all += boost::replace_all_copy(own, "&", ":is(" + outer + ')') + ',';
        check_text(all.size());
    }
    return all;
}

std::optional<std::string_view> variable(std::string_view name, const Variables* variables) {
    for (; variables != nullptr; variables = variables->outer.get()) {
        if (const auto found = variables->own.find(name); found != variables->own.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

/// One that is not defined, and has no fallback, stays.
std::string with_variables(std::string value, const Variables* variables) {
    constexpr int most_steps = 16;
    for (int step = 0; step < most_steps && value.size() < 2000; ++step) {
        const auto at = value.find("var(");
        if (at == std::string::npos) {
            break;
        }
        const auto end = find_outside(value, at + 4, ")");
        const std::string inside = value.substr(at + 4, end - at - 4);
        const auto comma = inside.find(',');
        const auto found = variable(trim(std::string_view(inside).substr(0, comma)), variables);
        if (!found && comma == std::string::npos) {
            break;
        }
        value.replace(at, end + 1 - at, found.value_or(trim(std::string_view(inside).substr(comma + 1))));
    }
    return value;
}

std::optional<double> sum_of(std::string_view expression, double em, double rem, int depth);

/// A plain number, a length, or a function of sums.
std::optional<double> operand_of(std::string_view text, double em, double rem, int depth) {
    constexpr int deepest = 8;
    const auto open = text.find('(');
    if (open == std::string_view::npos) {
        double number = 0;
        const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
        return error == std::errc() && end == text.end() ? number : css_length(text, em, rem);
    }
    std::vector<double> arguments;
    for (const auto part : css_parts(text.substr(open + 1, text.size() - open - 2), ",")) {
        const auto argument = depth < deepest ? sum_of(part, em, rem, depth + 1) : std::nullopt;
        if (!argument) {
            return std::nullopt;
        }
        arguments.push_back(*argument);
    }
    const auto name = text.substr(0, open);
    if (name == "clamp" && arguments.size() == 3) {
        return std::max(arguments[0], std::min(arguments[1], arguments[2]));
    }
    if (arguments.empty() || !(name.empty() || name == "calc" || name == "min" || name == "max")) {
        return std::nullopt;
    }
    return name == "max" ? std::ranges::max(arguments) : std::ranges::min(arguments);
}

std::optional<double> sum_of(std::string_view expression, double em, double rem, int depth) {
    std::string text = boost::replace_all_copy(std::string(expression), " - ", "+-1*");
    boost::replace_all(text, "/", "*/");
    double sum = 0;
    for (const auto term : css_parts(text, "+")) {
        double product = 1;
        for (const auto factor : css_parts(term, "*")) {
            const bool divides = factor.starts_with('/');
            const auto operand = operand_of(trim(factor.substr(divides ? 1 : 0)), em, rem, depth);
            if (!operand || (divides && *operand == 0)) {
                return std::nullopt;
            }
            product *= divides ? 1 / *operand : *operand;
        }
        sum += product;
    }
    return std::isfinite(sum) ? std::optional(sum) : std::nullopt;
}

}  // namespace

void add_declarations(std::string_view text, Declarations& declarations) {
    const std::string plain = without_comments(text);
    for (const auto declaration : css_parts(plain, ";")) {
        const auto colon = declaration.find(':');
        if (colon == std::string_view::npos) {
            continue;
        }
        const auto value = declaration.substr(colon + 1);
        const auto mark = value.find('!');
        if (const std::string name = lower_case_but_variables(declaration.substr(0, colon)); bears_on_text(name)) {
            declare((mark == std::string_view::npos ? "" : "!") + name,
                    lower_case_but_variables(value.substr(0, std::min<std::size_t>(mark, 200))), declarations);
        }
    }
}

Declarations resolved(Declarations declarations, std::shared_ptr<const Variables>& variables) {
    while (!declarations.empty() && declarations.begin()->first.starts_with('!')) {
        auto important = declarations.extract(declarations.begin());
        if (important.key() == "!background") {
            declarations.erase("background-color");
        }
        declarations[important.key().substr(1)] = std::move(important.mapped());
    }
    // The names that start with two hyphens.
    if (Declarations own(declarations.lower_bound("--"), declarations.lower_bound("-.")); !own.empty()) {
        variables = std::make_shared<const Variables>(Variables{std::move(own), variables});
    }
    for (auto& [name, value] : declarations) {
        value = with_variables(std::move(value), variables.get());
    }
    return declarations;
}

void StyleSheet::add(std::string_view css, Match applies) {
    std::string text = without_comments(css);
    for (const auto* mark : {"<!--", "-->"}) {
        boost::replace_all(text, mark, " ");
    }
    add_block(text, "", applies, 0);
}

void StyleSheet::add_block(std::string_view body, const std::string& selectors, Match applies, int depth) {
    check_nesting(depth);
    std::string declarations;
    for (std::size_t at = 0; at < body.size();) {
        const auto stop = find_outside(body, at, ";{}");
        const auto head = trim(body.substr(at, stop - at));
        at = stop + 1;
        if (stop == body.size() || body[stop] != '{') {
            declarations.append(head).append(";");
            continue;
        }
        add_rules(selectors, std::exchange(declarations, {}), applies);
        const auto end = find_outside(body, at, "}");
        const bool is_at_rule = head.starts_with('@');
        if (const Match inner = std::min(applies, is_at_rule ? at_rule_applies(lower_case(head)) : Match::yes);
            inner != Match::no) {
            add_block(body.substr(at, end - at), is_at_rule ? selectors : nested(head, selectors), inner, depth + 1);
        }
        at = end + 1;
    }
    add_rules(selectors, declarations, applies);
}

void StyleSheet::add_rules(const std::string& selectors, std::string_view declarations, Match applies) {
    if (declarations.empty()) {
        return;
    }
    add_declarations(declarations, blocks_.emplace_back());
    for (const auto text : css_parts(selectors, ",")) {
        if (rules_.size() >= most_rules) {
            throw too_large(fmt::format("more than {} style rules", most_rules));
        }
        Selector selector(text);
        const int rank = selector.specificity() * static_cast<int>(most_rules) + static_cast<int>(rules_.size());
        if (std::string key = selector.key(); !key.empty()) {
            rules_.emplace(std::move(key), Rule{std::move(selector), applies, rank, blocks_.size() - 1});
        }
    }
}

bool StyleSheet::add_for(const GumboNode& element, Match least, Declarations& declarations) const {
    std::vector<std::string> keys{"*", tag_name(element)};
    if (const char* classes = attribute_of(element, "class")) {
        for (const auto name : words_in(classes)) {
            keys.push_back('.' + std::string(name));
        }
    }
    // Each rule for one of its classes looks through them all.
    if (constexpr std::size_t most_classes = 1000; keys.size() > most_classes + 2) {
        throw too_large(fmt::format("more than {} classes on one element", most_classes));
    }
    if (const char* id = attribute_of(element, "id")) {
        keys.push_back('#' + std::string(id));
    }
    std::map<int, std::size_t> blocks;
    bool has_passed_over = false;
    for (const auto& key : keys) {
        for (auto [rule, end] = rules_.equal_range(key); rule != end; ++rule) {
            const Match match = std::min(rule->second.applies, rule->second.selector.match(element, steps_));
            if (match >= least) {
                blocks[rule->second.rank] = rule->second.block;
            }
            has_passed_over = has_passed_over || (match == Match::maybe && match < least);
        }
    }
    for (const auto& [rank, block] : blocks) {
        for (const auto& [name, value] : blocks_[block]) {
            declare(name, value, declarations);
        }
        steps_ += blocks_[block].size();
    }
    if (steps_ > most_steps_to_style) {
        throw too_large(fmt::format("more than {} style rules and declarations to apply", most_steps_to_style));
    }
    return has_passed_over;
}

std::optional<double> css_length(std::string_view value, double em, double rem) {
    if (value.starts_with("calc(") && value.ends_with(')')) {
        value = trim(value.substr(5, value.size() - 6));
    }
    double number = 0;
    const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
    if (error != std::errc()) {
        return std::nullopt;
    }
    const std::map<std::string_view, double> units{
        {"", 0.75},    {"px", 0.75}, {"pt", 1},    {"em", em}, {"%", em / 100}, {"rem", rem},  {"cm", 28.35},
        {"mm", 2.835}, {"in", 72},   {"vw", 10.5}, {"vh", 6},  {"ex", em / 2},  {"ch", em / 2}};
    const auto unit = units.find(value.substr(static_cast<std::size_t>(end - value.data())));
    return unit != units.end() ? std::optional<double>(layout::measure(number * unit->second * 10) / 10.0)
                               : std::nullopt;
}

std::optional<double> css_computed_length(std::string_view value, double em, double rem) {
    return value.ends_with(')') ? operand_of(value, em, rem, 0) : css_length(value, em, rem);
}

}  // namespace rolecall::markup
