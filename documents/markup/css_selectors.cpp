#include "documents/markup/css_selectors.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/erase.hpp>
#include <cctype>
#include <cstdlib>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "documents/layout/characters.hpp"
#include "documents/markup/css_colours.hpp"

namespace rolecall::markup {
namespace {

constexpr int id_weight = 400;
constexpr int class_weight = 20;

/// Takes a name off the front, with its escapes undone.
std::string take_name(std::string_view& rest) {
    std::string name;
    while (!rest.empty()) {
        const auto c = static_cast<unsigned char>(rest.front());
        const bool is_escape = c == '\\' && rest.size() > 1;
        if (!is_escape && std::isalnum(c) == 0 && c != '-' && c != '_' && c < 0x80) {
            break;
        }
        rest.remove_prefix(is_escape ? 1 : 0);
        const std::string hex(
            is_escape ? rest.substr(0, std::min<std::size_t>(rest.find_first_not_of("0123456789abcdefABCDEF"), 6))
                      : "");
        name += hex.empty() ? std::string(rest.substr(0, 1))
                            : layout::utf8(std::u32string(1, std::stoul(hex, nullptr, 16)));
        rest.remove_prefix(std::max<std::size_t>(hex.size(), 1));
        rest.remove_prefix(!hex.empty() && rest.starts_with(' ') ? 1 : 0);
    }
    return name;
}

/// Takes the brackets at the front, and gives what is in them.
std::string_view take_bracketed(std::string_view& rest) {
    std::size_t end = 0;
    for (int depth = 0; end < rest.size() && (end == 0 || depth > 0); ++end) {
        depth += (rest[end] == '(' || rest[end] == '[' ? 1 : 0) - (rest[end] == ')' || rest[end] == ']' ? 1 : 0);
    }
    const auto inside = rest.substr(1, std::max<std::size_t>(end, 2) - 2);
    rest.remove_prefix(end);
    return inside;
}

const GumboNode* parent_element(const GumboNode& node) {
    return node.parent != nullptr && node.parent->type == GUMBO_NODE_ELEMENT ? node.parent : nullptr;
}

/// `way` is -1 or 1.
const GumboNode* sibling_element(const GumboNode& node, int way) {
    const auto siblings = parent_element(node) != nullptr ? children_of(*node.parent) : std::span<GumboNode*>();
    for (auto at = static_cast<std::ptrdiff_t>(node.index_within_parent) + way; at >= 0 && at < std::ssize(siblings);
         at += way) {
        if (siblings[static_cast<std::size_t>(at)]->type == GUMBO_NODE_ELEMENT) {
            return siblings[static_cast<std::size_t>(at)];
        }
    }
    return nullptr;
}

bool relates(std::string_view found, char relation, std::string_view value) {
    switch (relation) {
        case '=':
            return found == value;
        case '~':
            return std::ranges::count(words_in(found), value) > 0;
        case '^':
        case '|':
            return found.starts_with(value);
        case '$':
            return found.ends_with(value);
        default:
            return found.find(value) != std::string_view::npos;
    }
}

Match match_if(bool holds) {
    return holds ? Match::yes : Match::no;
}

}  // namespace

Selector::Selector(std::string_view text, int depth) {
    constexpr std::size_t most_compounds = 40;
    char combinator = ' ';
    for (auto rest = trim(text); !rest.empty();) {
        const char c = std::isspace(static_cast<unsigned char>(rest.front())) != 0 ? ' ' : rest.front();
        if (c == ' ' || c == '>' || c == '+' || c == '~') {
            combinator = c != ' ' || combinator == 0 ? c : combinator;
            rest.remove_prefix(1);
            continue;
        }
        if (combinator != 0) {
            compounds_.push_back({std::exchange(combinator, 0)});
        }
        add_test(rest, depth);
    }
    if (compounds_.empty() || compounds_.size() > most_compounds) {
        compounds_ = {{.tests = {{compounds_.empty() ? Test::Kind::never : Test::Kind::unknown}}}};
    }
}

void Selector::add_test(std::string_view& rest, int depth) {
    auto& tests = compounds_.back().tests;
    const char sign = rest.front();
    int weight = class_weight;
    if (sign == '[') {
        tests.push_back(attribute_test(take_bracketed(rest)));
    } else if (sign == '.' || sign == '#') {
        rest.remove_prefix(1);
        tests.push_back(
            {Test::Kind::attribute, sign == '.' ? "class" : "id", take_name(rest), sign == '.' ? '~' : '='});
        weight = sign == '.' ? class_weight : id_weight;
    } else if (sign == ':') {
        const bool is_element = rest.starts_with("::");
        rest.remove_prefix(is_element ? 2 : 1);
        const std::string name = boost::to_lower_copy(take_name(rest));
        const auto argument = rest.starts_with('(') ? take_bracketed(rest) : "";
        add_pseudo_class(is_element && name != "first-line" ? "after" : name, argument, depth);
        weight = 0;
    } else if (const std::string name = take_name(rest); !name.empty()) {
        tests.push_back({Test::Kind::tag, boost::to_lower_copy(name)});
        weight = 1;
    } else {
        // A browser drops a selector with a stray sign in it.
        tests.resize(tests.size() + (sign == '*' ? 0 : 1), {sign == '|' ? Test::Kind::unknown : Test::Kind::never});
        rest.remove_prefix(1);
        weight = 0;
    }
    specificity_ = std::min(specificity_ + weight, 10'000);
}

void Selector::add_pseudo_class(const std::string& name, std::string_view argument, int depth) {
    constexpr int deepest = 8;
    static const std::set<std::string_view> never{
        "hover", "focus",        "focus-within", "focus-visible", "active",  "visited", "target",       "before",
        "after", "first-letter", "empty",        "host",          "invalid", "valid",   "indeterminate"};
    Test test;
    int weight = class_weight;
    if ((name == "not" || name == "is" || name == "where") && depth < deepest) {
        test.kind = name == "not" ? Test::Kind::none_of : Test::Kind::any_of;
        weight = 0;
        for (const auto part : css_parts(argument, ",")) {
            weight = std::max(weight, test.inner.emplace_back(part, depth + 1).specificity_);
        }
    } else if (name.ends_with("-child") || name.ends_with("-of-type")) {
        test = position_test(name, argument);
    } else if (name == "link" || name == "any-link" || name == "checked" || name == "disabled") {
        test = {Test::Kind::attribute, name.ends_with("link") ? "href" : name};
    } else if (name == "root") {
        test.kind = Test::Kind::root;
    } else if (never.contains(name) || name.starts_with('-')) {
        test.kind = Test::Kind::never;
    }
    if (name.starts_with("only-")) {
        compounds_.back().tests.push_back(position_test("last" + name.substr(4), ""));
    }
    specificity_ = std::min(specificity_ + (name == "where" ? 0 : weight), 10'000);
    compounds_.back().tests.push_back(std::move(test));
}

Selector::Test Selector::attribute_test(std::string_view inside) {
    inside = trim(inside);
    Test test{Test::Kind::attribute, boost::to_lower_copy(take_name(inside))};
    inside = trim(inside);
    if (inside.empty()) {
        return test;
    }
    test.relation = inside.front();
    const auto parts = css_parts(inside.substr(inside.find('=') + 1), " ");
    if (parts.size() != 1 || parts[0].find('\\') != std::string_view::npos) {
        return {};
    }
    const bool is_quoted = parts[0].size() > 1 && parts[0].find_first_of("\"'") == 0;
    test.value = is_quoted ? parts[0].substr(1, parts[0].size() - 2) : parts[0];
    return test;
}

Selector::Test Selector::position_test(const std::string& name, std::string_view formula) {
    std::string text = boost::erase_all_copy(boost::to_lower_copy(std::string(formula)), " ");
    if (text == "odd" || text == "even") {
        text = text == "odd" ? "2n+1" : "2n";
    }
    if (text.find_first_not_of("0123456789n+-") != std::string::npos || text.size() > 9) {
        return {};
    }
    const auto number = [](const std::string& digits) {
        return static_cast<int>(std::strtol(digits.c_str(), nullptr, 10));
    };
    Test test{Test::Kind::position, name};
    if (const auto n = text.find('n'); n != std::string::npos) {
        const bool has_digits = text.find_first_of("0123456789") < n;
        test.step = number(text.substr(0, n) + (has_digits ? "" : "1"));
        test.offset = number(text.substr(n + 1));
    } else if (!text.empty()) {
        test.offset = number(text);
    }
    return test;
}

Match Selector::stands_at(const Test& test, const GumboNode& element, int& effort) {
    const int way = test.name.find("last") != std::string::npos ? 1 : -1;
    int place = 1;
    for (const auto* other = sibling_element(element, way);
         other != nullptr && effort >= 0 && (test.step != 0 || place <= test.offset);
         other = sibling_element(*other, way)) {
        --effort;
        place += test.name.ends_with("child") || tag_name(*other) == tag_name(element) ? 1 : 0;
    }
    if (effort < 0) {
        return Match::maybe;
    }
    const int beyond = place - test.offset;
    return match_if(test.step == 0 ? beyond == 0 : beyond % test.step == 0 && beyond / test.step >= 0);
}

Match Selector::passes(const Test& test, const GumboNode& element, int& effort) {
    switch (test.kind) {
        case Test::Kind::tag:
            return match_if(tag_name(element) == test.name);
        case Test::Kind::attribute: {
            const char* found = attribute_of(element, test.name.c_str());
            return match_if(found != nullptr && (test.relation == 0 || relates(found, test.relation, test.value)));
        }
        case Test::Kind::position: {
            return stands_at(test, element, effort);
        }
        case Test::Kind::any_of:
        case Test::Kind::none_of: {
            Match best = Match::no;
            for (const auto& inner : test.inner) {
                best = std::max(best, inner.match(inner.compounds_.size() - 1, element, effort));
            }
            return test.kind == Test::Kind::any_of || best == Match::maybe ? best : match_if(best == Match::no);
        }
        case Test::Kind::root:
            return match_if(parent_element(element) == nullptr);
        default:
            return test.kind == Test::Kind::never ? Match::no : Match::maybe;
    }
}

Match Selector::match(std::size_t compound, const GumboNode& element, int& effort) const {
    const auto& [combinator, tests] = compounds_[compound];
    effort -= std::max(1, static_cast<int>(tests.size()));
    if (effort < 0) {
        return Match::maybe;
    }
    Match own = Match::yes;
    for (auto test = tests.begin(); test != tests.end() && own != Match::no; ++test) {
        own = std::min(own, passes(*test, element, effort));
    }
    if (own == Match::no || compound == 0) {
        return own;
    }
    const bool goes_up = combinator == ' ' || combinator == '>';
    const auto next = [&](const GumboNode& node) { return goes_up ? parent_element(node) : sibling_element(node, -1); };
    Match best = Match::no;
    for (const auto* other = next(element); other != nullptr && best < own && effort >= 0; other = next(*other)) {
        best = std::max(best, match(compound - 1, *other, effort));
        if (combinator == '>' || combinator == '+') {
            break;
        }
    }
    return std::min(own, effort < 0 ? Match::maybe : best);
}

Match Selector::match(const GumboNode& element, std::size_t& steps) const {
    // Each descendant combinator multiplies the ways to try.
    constexpr int most_effort = 4000;
    constexpr int effort_of_a_step = 32;
    int effort = most_effort;
    const Match found = match(compounds_.size() - 1, element, effort);
    steps += static_cast<std::size_t>(1 + (most_effort - effort) / effort_of_a_step);
    return found;
}

std::string Selector::key() const {
    std::string key = "*";
    for (const auto& test : compounds_.back().tests) {
        if (test.kind == Test::Kind::tag) {
            key = test.name;
        } else if (test.kind == Test::Kind::attribute && test.name == "class" && test.relation == '~') {
            key = '.' + test.value;
        } else if (test.kind == Test::Kind::attribute && test.name == "id" && test.relation == '=') {
            key = '#' + test.value;
        } else if (test.kind == Test::Kind::never) {
            return "";
        }
    }
    return key;
}

}  // namespace rolecall::markup
