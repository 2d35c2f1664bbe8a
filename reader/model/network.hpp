// A neural network with one hidden layer, over the same features as the trees. Trees pick out a few features, and this
// adds up many rare ones; together they have a tenth less log loss than either.
#pragma once

#include <algorithm>
#include <array>

#include "reader/model/tables.hpp"

namespace rolecall::builtin {

inline constexpr std::size_t hidden_units = 32;

template <class Number>
using Layer = std::array<Number, hidden_units>;

/// A feature has an input for each of a few values, and a value between two of them is shared between both.
struct Knots {
    std::uint32_t first_input = 0;
    std::uint32_t count = 0;
    std::array<float, 4> values{};

    template <class Visit>
    void for_each_input(float value, Visit visit) const {
        std::uint32_t knot = 0;
        while (knot + 1 < count && values[knot + 1] <= value) {
            ++knot;
        }
        const float share =
            knot + 1 < count && value > values[knot] ? (value - values[knot]) / (values[knot + 1] - values[knot]) : 0;
        visit(first_input + knot, 1 - share);
        if (share > 0) {
            visit(first_input + knot + 1, share);
        }
    }
};

struct Weights {
    float bias = 0;
    float step = 0;  ///< What a 1 in `inputs` stands for.
    Layer<float> output{};
    std::vector<FeatureKey> keys{};
    std::vector<Knots> knots{};
    std::vector<Layer<std::int8_t>> inputs{};

    template <class Visitor>
    void visit(Visitor& visitor) {
        visitor(bias, step, output, keys, knots, inputs);
    }
};

class Network {
public:
    explicit Network(Weights weights) : weights_(std::move(weights)), index_(weights_.keys) {}

    bool has_weights() const { return !weights_.keys.empty(); }

    /// Zero where it has no weights.
    double log_odds(const Features& features) const;

private:
    Weights weights_;
    KeyIndex index_;
};

}  // namespace rolecall::builtin
