// What a model accepts, and what its tokens cost. The figures are in agent/models/data/models.toml.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "base/enum_names.hpp"
#include "base/money.hpp"

namespace rolecall {

EmbeddedFiles model_files();

namespace claude {

/// In millionths of a dollar per million tokens, in which every list price is a whole number.
struct Prices {
    std::int64_t input = 0;
    std::int64_t output = 0;
    std::int64_t cache_read = 0;
};

BOOST_DEFINE_ENUM_CLASS(Feature, cache_control, strict_tools, adaptive_thinking)

/// The defaults are those of a model that we know nothing of: the plainest request, and no price.
struct Model {
    std::string id;
    std::optional<Prices> prices{};
    std::int64_t long_prompt_tokens = 0;
    std::optional<Prices> long_prompt_prices{};  ///< For the whole of a request whose prompt is longer.
    std::vector<Feature> features{};
    std::vector<std::string> efforts{};
    int max_tokens = 8192;
    int image_pixels = 0;      ///< The longer side; 0 where it is shown no images.
    int image_tokens = 0;      ///< The most that one image counts.
    std::string id_at_host{};  ///< What requests call it. Records keep `id`, whichever the host.
};

bool accepts(const Model& model, Feature feature);

/// One request's tokens, by the price that they are billed at.
struct Tokens {
    std::int64_t input = 0;
    std::int64_t cache_read = 0;
    std::int64_t cache_write_5m = 0;
    std::int64_t cache_write_1h = 0;
    std::int64_t output = 0;
    bool kept_in_us = false;  ///< An account can ask for this, at a tenth more.
};

enum class Delivery { direct, batch };

Cost cost_of(const Model& model, const Tokens& tokens, Delivery delivery);

/// The sizes that a usual conversation's cost follows from.
struct Workload {
    std::size_t prompt_bytes = 0;  ///< System prompt and tools.
    std::size_t cv_bytes = 0;
    int images = 0;
    bool is_excerpt = false;  ///< For a third reading.
};

/// An estimate for three turns, or a third reading's two, with a warm cache.
Cost usual_cost(const Model& model, const Workload& workload, Delivery delivery);

}  // namespace claude
}  // namespace rolecall
