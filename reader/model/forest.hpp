// Boosted trees as a flat table. XGBoost fits them. They are walked here, so that the program needs no such library,
// whose loading alone takes 2 ms, and reads its model by a copy.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reader/model/tables.hpp"

namespace rolecall::builtin {

struct TreeNode {
    float threshold = 0;      ///< A value at or above it goes to `left + 1`. Infinite in a leaf.
    float value = 0;          ///< The tree's output, or in an inner node the mean of those below.
    std::uint16_t input = 0;  ///< Twice the feature's index, plus one if an absent value goes right.
    std::uint16_t left = 0;   ///< Counted from the root. A leaf points to itself.
};

struct Trees {
    float bias = 0;
    std::uint32_t depth = 0;
    std::vector<FeatureKey> keys{};
    std::vector<char> names{};  ///< A line for each key.
    std::vector<std::uint32_t> roots{};
    std::vector<TreeNode> nodes{};

    template <class Visitor>
    void visit(Visitor& visitor) {
        visitor(bias, depth, keys, names, roots, nodes);
    }
};

/// How far a feature moved a score, in log odds.
struct Contribution {
    std::string feature;
    double log_odds = 0;
};

class Forest {
public:
    explicit Forest(Trees trees);

    double log_odds(const Features& features) const;

    /// The largest first, for or against.
    std::vector<Contribution> contributions(const Features& features, std::size_t most) const;

private:
    std::vector<float> inputs_from(const Features& features) const;

    Trees trees_;
    KeyIndex index_;
    std::vector<float> absent_;
};

}  // namespace rolecall::builtin
