// As much of CSS as tells what is hidden, what is bold and what stands side by side. No library in Debian does this
// short of a browser. Rules with selectors beyond tags, classes, ids and their descent are passed over.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rolecall::markup {

/// Values by property, in lower case.
using Declarations = std::map<std::string, std::string, std::less<>>;

/// What selectors can see of an element: "div", ".job", "#main".
using Marks = std::vector<std::string>;

/// Later declarations win.
void add_declarations(std::string_view text, Declarations& declarations);

class StyleSheet {
public:
    void add(std::string_view css);

    /// `path` leads from the root to the element.
    Declarations for_element(const std::vector<Marks>& path) const;

private:
    struct Step {
        Marks marks;
        bool is_child = false;  ///< Of the step before, and not just below it.
    };
    struct Rule {
        std::vector<Step> steps;
        int rank = 0;  ///< Its specificity, then its place.
        std::size_t block = 0;
    };

    void add_rule(std::string_view selector);
    static bool matches(const Rule& rule, const std::vector<Marks>& path);

    std::multimap<std::string, Rule> rules_;  ///< By one mark of their last step.
    std::vector<std::string> blocks_;
};

/// In points; `em` is the size that relative units go by.
std::optional<double> css_length(std::string_view value, double em);

/// From 0 for black to 1 for white. Empty for a picture, a variable, a see-through colour or a name not known here.
std::optional<double> css_shade(std::string_view value);

}  // namespace rolecall::markup
