#include "reader/model/network.hpp"

namespace rolecall::builtin {

double Network::log_odds(const Features& features) const {
    if (!has_weights()) {
        return 0;
    }
    // Sums of whole numbers are quick, and the same on every machine.
    constexpr float whole = 128;
    Layer<std::int32_t> sums{};
    const auto add = [&](std::uint32_t input, float share) {
        const Layer<std::int8_t> weights = weights_.inputs[input];
        const auto times = static_cast<std::int16_t>(whole * share);
        for (std::size_t unit = 0; unit < hidden_units; ++unit) {
            sums[unit] += static_cast<std::int16_t>(times * weights[unit]);
        }
    };
    for (const auto& [key, value] : features.all()) {
        if (const int index = index_[key]; index >= 0) {
            weights_.knots[index].for_each_input(value, add);
        }
    }
    double sum = 0;
    for (std::size_t unit = 0; unit < hidden_units; ++unit) {
        sum += std::max(sums[unit], 0) * static_cast<double>(weights_.output[unit]);
    }
    return weights_.bias + sum * weights_.step / whole;
}

}  // namespace rolecall::builtin
