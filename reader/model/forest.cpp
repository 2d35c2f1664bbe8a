#include "reader/model/forest.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "base/text.hpp"

namespace rolecall::builtin {
namespace {

const TreeNode* child_of(const TreeNode* node, const TreeNode* root, const float* inputs) {
    return root + node->left + static_cast<int>(inputs[node->input] >= node->threshold);
}

}  // namespace

Forest::Forest(Trees trees) : trees_(std::move(trees)), index_(trees_.keys) {
    for (std::size_t index = 0; index <= trees_.keys.size(); ++index) {
        absent_.insert(absent_.end(), {std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()});
    }
}

std::vector<float> Forest::inputs_from(const Features& features) const {
    std::vector<float> inputs = absent_;
    for (const auto& [key, value] : features.all()) {
        if (const std::ptrdiff_t index = index_[key]; index >= 0) {
            inputs[2 * index] = inputs[2 * index + 1] = value;
        }
    }
    return inputs;
}

double Forest::log_odds(const Features& features) const {
    const std::vector<float> inputs = inputs_from(features);
    const float* const values = inputs.data();
    const TreeNode* const nodes = trees_.nodes.data();
    double sum = trees_.bias;
    // Every walk is as long and has no branch, so the processor runs several at once.
    for (const std::uint32_t root : trees_.roots) {
        const TreeNode* node = nodes + root;
        for (std::uint32_t step = 0; step < trees_.depth; ++step) {
            node = child_of(node, nodes + root, values);
        }
        sum += node->value;
    }
    return sum;
}

std::vector<Contribution> Forest::contributions(const Features& features, std::size_t most) const {
    const std::vector<float> inputs = inputs_from(features);
    std::vector<double> moved(trees_.keys.size() + 1);
    for (const std::uint32_t root : trees_.roots) {
        const TreeNode* node = &trees_.nodes[root];
        for (std::uint32_t step = 0; step < trees_.depth; ++step) {
            const TreeNode* child = child_of(node, &trees_.nodes[root], inputs.data());
            moved[node->input / 2U] += child->value - node->value;
            node = child;
        }
    }
    // A feature that is absent moves a score too, but tells a person little.
    std::vector<std::size_t> present;
    for (std::size_t index = 0; index < trees_.keys.size(); ++index) {
        if (moved[index] != 0 && inputs[2 * index] == inputs[2 * index + 1]) {
            present.push_back(index);
        }
    }
    std::ranges::sort(present, {}, [&](std::size_t index) { return std::pair(-std::abs(moved[index]), index); });
    const auto names = split({trees_.names.data(), trees_.names.size()}, '\n');
    std::vector<Contribution> largest;
    for (const std::size_t index : std::span(present).first(std::min(most, present.size()))) {
        largest.push_back({std::string(names[index]), moved[index]});
    }
    return largest;
}

}  // namespace rolecall::builtin
