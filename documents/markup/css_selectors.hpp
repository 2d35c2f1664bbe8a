// CSS selectors, matched against a page at rest: nothing is hovered over, focused or visited.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "documents/markup/html_tree.hpp"

namespace rolecall::markup {

/// `maybe` where a part is not understood.
enum class Match { no, maybe, yes };

class Selector {
public:
    explicit Selector(std::string_view text, int depth = 0);

    /// Adds its cost to `steps`: one, unless the selector is long or searches far.
    Match match(const GumboNode& element, std::size_t& steps) const;

    /// What every element that it matches has: "#main", ".job", "div", or else "*". Empty where it matches none.
    std::string key() const;

    int specificity() const { return specificity_; }

private:
    struct Test {
        enum class Kind { tag, attribute, position, any_of, none_of, root, never, unknown };

        Kind kind = Kind::unknown;
        std::string name{};
        std::string value{};
        char relation = 0;  ///< The sign before an attribute's "=", or that itself. 0 where it need only be there.
        int step = 0;       ///< A position is `step` * n + `offset`.
        int offset = 1;
        std::vector<Selector> inner{};
    };
    struct Compound {
        char combinator = ' ';  ///< Towards the compound before it.
        std::vector<Test> tests{};
    };

    void add_test(std::string_view& rest, int depth);
    void add_pseudo_class(const std::string& name, std::string_view argument, int depth);
    static Test attribute_test(std::string_view inside);
    static Test position_test(const std::string& name, std::string_view formula);
    static Match stands_at(const Test& test, const GumboNode& element, int& effort);
    static Match passes(const Test& test, const GumboNode& element, int& effort);
    Match match(std::size_t compound, const GumboNode& element, int& effort) const;

    std::vector<Compound> compounds_;
    int specificity_ = 0;
};

}  // namespace rolecall::markup
