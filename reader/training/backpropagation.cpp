#include "reader/training/backpropagation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace rolecall::training {
namespace {

using builtin::hidden_units;
using builtin::Knots;
using Layer = builtin::Layer<float>;

// Chosen by cross-validation.
constexpr float first_rate = 0.2F;
constexpr float inputs_kept = 0.62F;
constexpr float units_kept = 0.8F;
constexpr float first_squares = 3;
/// A row with a smaller error is learnt from only now and then, with this error. Most rows are such.
constexpr float least_error = 0.02F;

/// At quantiles of each column's values.
std::vector<Knots> knots_of(const Matrix& matrix) {
    std::vector<std::vector<float>> columns(matrix.keys.size());
    for (std::size_t at = 0; at < matrix.values.size(); ++at) {
        if (auto& column = columns[matrix.columns[at]]; column.size() < 200 || at % 16 == 0) {
            column.push_back(matrix.values[at]);
        }
    }
    std::vector<Knots> all;
    for (auto& column : columns) {
        std::ranges::sort(column);
        Knots knots{all.empty() ? 0 : all.back().first_input + all.back().count};
        for (const std::size_t percent : {2U, 34U, 66U, 98U}) {
            const float value = column[column.size() * percent / 100];
            if (knots.count == 0 || value > knots.values[knots.count - 1]) {
                knots.values[knots.count++] = value;
            }
        }
        all.push_back(knots);
    }
    return all;
}

class NetworkFitter {
public:
    explicit NetworkFitter(const Matrix& matrix) : matrix_(matrix), knots_(knots_of(matrix)) {
        inputs_.resize(knots_.back().first_input + knots_.back().count);
        input_squares_.assign(inputs_.size(), first_squares);
        output_squares_.fill(1);
        for (Layer& weights : inputs_) {
            std::ranges::generate(weights, [&] { return (chance() - 0.5F) / 6; });
        }
        std::ranges::generate(output_, [&] { return (chance() - 0.5F) * 0.7F; });
    }

    builtin::Weights fit(int epochs) {
        std::vector<std::size_t> order(matrix_.labels.size());
        std::iota(order.begin(), order.end(), 0);
        const auto steps = static_cast<double>(order.size()) * epochs;
        double step = 0;
        for (int epoch = 0; epoch < epochs; ++epoch) {
            std::ranges::shuffle(order, random_);
            for (const std::size_t row : order) {
                learn(row, first_rate * static_cast<float>(1 - step++ / steps));
            }
        }
        return rounded_weights();
    }

private:
    float chance() { return static_cast<float>(random_() >> 40U) / (1U << 24U); }

    void choose_inputs(std::size_t row) {
        active_.clear();
        std::uint64_t bytes = 0;
        for (std::size_t at = matrix_.starts[row]; at < matrix_.starts[row + 1]; ++at) {
            bytes = bytes < 256 ? random_() : bytes >> 8U;
            if (static_cast<float>(bytes & 255U) < 256 * inputs_kept) {
                knots_[matrix_.columns[at]].for_each_input(matrix_.values[at], [&](std::uint32_t input, float share) {
                    active_.emplace_back(input, share / inputs_kept);
                });
            }
        }
    }

    void learn(std::size_t row, float rate) {
        choose_inputs(row);
        Layer hidden{};
        for (const auto& [input, value] : active_) {
            for (std::size_t unit = 0; unit < hidden_units; ++unit) {
                hidden[unit] += value * inputs_[input][unit];
            }
        }
        float log_odds = bias_ + matrix_.margins[row];
        for (std::size_t unit = 0; unit < hidden_units; ++unit) {
            hidden[unit] = hidden[unit] > 0 && chance() < units_kept ? hidden[unit] / units_kept : 0;
            log_odds += hidden[unit] * output_[unit];
        }
        float error = 1 / (1 + std::exp(-log_odds)) - matrix_.labels[row];
        if (std::abs(error) < least_error) {
            if (chance() * least_error >= std::abs(error)) {
                return;
            }
            error = std::copysign(least_error, error);
        }
        Layer back{};
        for (std::size_t unit = 0; unit < hidden_units; ++unit) {
            back[unit] = hidden[unit] > 0 ? error * output_[unit] / units_kept : 0;
            const float gradient = error * hidden[unit];
            output_squares_[unit] += gradient * gradient;
            output_[unit] -= rate * gradient / std::sqrt(output_squares_[unit]);
        }
        bias_ -= rate * error / 50;
        for (const auto& [input, value] : active_) {
            input_squares_[input] += error * error * value * value;
            const float step = rate * value / std::sqrt(input_squares_[input]);
            for (std::size_t unit = 0; unit < hidden_units; ++unit) {
                inputs_[input][unit] -= step * back[unit];
            }
        }
    }

    builtin::Weights rounded_weights() const {
        builtin::Weights weights{bias_ + matrix_.bias, 0, output_, matrix_.keys, knots_};
        for (const Layer& layer : inputs_) {
            weights.step = std::max({weights.step, std::ranges::max(layer) / 127, -std::ranges::min(layer) / 127});
        }
        for (const Layer& layer : inputs_) {
            std::ranges::transform(layer, weights.inputs.emplace_back().begin(), [&](float weight) {
                return static_cast<std::int8_t>(std::lround(weight / weights.step));
            });
        }
        return weights;
    }

    const Matrix& matrix_;
    std::vector<Knots> knots_;
    std::mt19937_64 random_{1};
    float bias_ = 0;
    std::vector<Layer> inputs_;
    std::vector<float> input_squares_;
    Layer output_{};
    Layer output_squares_{};
    std::vector<std::pair<std::uint32_t, float>> active_;
};

}  // namespace

builtin::Weights fit_network(const Matrix& matrix, int epochs) {
    return NetworkFitter(matrix).fit(epochs);
}

}  // namespace rolecall::training
