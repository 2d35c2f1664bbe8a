#include "agent/models/messages/model.hpp"

#include <algorithm>

namespace rolecall::claude {

bool accepts(const Model& model, Feature feature) {
    return std::ranges::find(model.features, feature) != model.features.end();
}

Cost cost_of(const Model& model, const Tokens& tokens, Delivery delivery) {
    const std::int64_t prompt = tokens.input + tokens.cache_read + tokens.cache_write_5m + tokens.cache_write_1h;
    const bool is_long = model.long_prompt_prices && prompt > model.long_prompt_tokens;
    const auto& prices = is_long ? model.long_prompt_prices : model.prices;
    if (!prices) {
        return std::nullopt;
    }
    // A cache write costs five quarters of the input price for five minutes, and twice it for an hour.
    std::int64_t picodollars =
        (4 * tokens.input + 5 * tokens.cache_write_5m + 8 * tokens.cache_write_1h) * prices->input / 4 +
        tokens.cache_read * prices->cache_read + tokens.output * prices->output;
    picodollars += tokens.kept_in_us ? picodollars / 10 : 0;
    picodollars /= delivery == Delivery::batch ? 2 : 1;
    return (picodollars + 999) / 1000;
}

Cost usual_cost(const Model& model, const Workload& workload, Delivery delivery) {
    constexpr std::int64_t bytes_per_token = 3;
    constexpr std::int64_t a4_page_tokens = 2835;
    constexpr std::int64_t lookup_tokens = 500;
    const auto prompt = static_cast<std::int64_t>(workload.prompt_bytes) / bytes_per_token;
    const auto text = static_cast<std::int64_t>(workload.cv_bytes) / bytes_per_token;
    const auto cv = text + workload.images * std::min<std::int64_t>(a4_page_tokens, model.image_tokens);
    Tokens tokens{.output = 600 + text / 3};
    if (workload.is_excerpt) {
        const bool is_cached = accepts(model, Feature::cache_control);
        tokens = {.input = cv + (is_cached ? 0 : 2 * prompt),
                  .cache_read = is_cached ? 2 * prompt : 0,
                  .output = 50 + 3 * text / 4};
    } else if (!accepts(model, Feature::cache_control)) {
        tokens.input = 3 * prompt + 2 * cv + lookup_tokens;
    } else if (delivery == Delivery::batch) {
        tokens.cache_read = 3 * prompt;
        tokens.input = 2 * cv + lookup_tokens;
    } else {
        tokens.cache_read = 3 * prompt + cv;
        tokens.cache_write_5m = cv + lookup_tokens;
    }
    return cost_of(model, tokens, delivery);
}

}  // namespace rolecall::claude
