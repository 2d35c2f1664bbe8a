// As much of CSS as tells what is hidden, what is bold and what stands side by side. No library in Debian does this
// short of a browser. The page is taken to be on a wide, light screen.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/markup/css_selectors.hpp"

namespace rolecall::markup {

/// Values by property, in lower case but for the names of variables. An important one has "!" before its name.
using Declarations = std::map<std::string, std::string, std::less<>>;

/// Later declarations win. Those that have no bearing on text are left out.
void add_declarations(std::string_view text, Declarations& declarations);

/// An element's custom properties, and those that it inherits.
struct Variables {
    Declarations own;
    std::shared_ptr<const Variables> outer;
};

/// With the important values in place of the others, and variables filled in. Adds the element's own to `variables`.
Declarations resolved(Declarations declarations, std::shared_ptr<const Variables>& variables);

class StyleSheet {
public:
    /// Its rules match no better than `applies`.
    void add(std::string_view css, Match applies = Match::yes);

    /// Of the rules that match at least so well. Says whether any that only may match was passed over.
    /// Throws a ParseError once rules times elements are past the limit.
    bool add_for(const GumboNode& element, Match least, Declarations& declarations) const;

private:
    struct Rule {
        Selector selector;
        Match applies = Match::yes;
        int rank = 0;  ///< Its specificity, then its place.
        std::size_t block = 0;
    };

    void add_block(std::string_view body, const std::string& selectors, Match applies, int depth);
    void add_rules(const std::string& selectors, std::string_view declarations, Match applies);

    std::multimap<std::string, Rule, std::less<>> rules_;  ///< By their selector's key.
    std::vector<Declarations> blocks_;
    mutable std::size_t steps_ = 0;
};

/// In points; `em` and `rem` are the sizes that relative units go by.
std::optional<double> css_length(std::string_view value, double em, double rem = 12);

/// The same, also of calc(), min(), max() and clamp().
std::optional<double> css_computed_length(std::string_view value, double em, double rem);

}  // namespace rolecall::markup
