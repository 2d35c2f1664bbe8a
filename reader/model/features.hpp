// What is known of a candidate, as named numbers. A feature is known by a hash of its name, so code may add, drop and
// reorder features freely: a model ignores those that it was not fitted to.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>

#include "base/fnv.hpp"

namespace rolecall::builtin {

using FeatureKey = std::uint32_t;

struct FeatureName {
    consteval FeatureName(const char* literal) : FeatureName(std::string_view(literal)) {}
    constexpr explicit FeatureName(std::string_view name) : text(name), key(fnv1a(name)) {}

    std::string_view text;
    FeatureKey key;
};

template <class Value>
struct Named {
    FeatureName name;
    Value value;
};

struct Feature {
    FeatureKey key = 0;
    float value = 0;
};

/// Only the trainer sets it, to learn the name of each key.
inline std::unordered_map<FeatureKey, std::string>* feature_names = nullptr;

/// Bounded, so that trees can still correct an estimate that is certain.
double log_odds_of(double probability);

/// A zero is the same as no value, and is not kept.
class Features {
public:
    template <class Number>
        requires std::is_arithmetic_v<Number>
    void add(const FeatureName& name, Number value) {
        if (value != Number()) {
            push(name, static_cast<float>(value));
        }
    }

    /// As "group.name".
    void add(const FeatureName& group, const FeatureName& name, double value = 1);
    void add(const FeatureName& group, const Features& members);
    void add(const Features& more);

    /// In order of their keys, as XGBoost wants them. Throws if one stands twice.
    void sort();

    std::span<const Feature> all() const { return {all_.data(), all_.size()}; }

    /// The probability that an earlier stage gave. The trees then only correct it.
    void start_from(double probability) { prior_log_odds_ = log_odds_of(probability); }
    double prior_log_odds() const { return prior_log_odds_; }

private:
    void push(const FeatureName& name, float value);

    boost::container::small_vector<Feature, 48> all_;  ///< Most are parts of a longer list, and never reach the heap.
    double prior_log_odds_ = 0;
};

}  // namespace rolecall::builtin
