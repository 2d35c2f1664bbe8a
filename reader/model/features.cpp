#include "reader/model/features.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <stdexcept>

namespace rolecall::builtin {
namespace {

FeatureKey key_in_group(FeatureKey group, FeatureKey member) {
    return group + std::rotl(member, 13) * 2'654'435'761U;
}

}  // namespace

void Features::push(const FeatureName& name, float value) {
    all_.push_back({name.key, value});
    if (feature_names != nullptr) {
        feature_names->try_emplace(name.key, name.text);
    }
}

void Features::add(const FeatureName& group, const FeatureName& name, double value) {
    if (value == 0) {
        return;
    }
    const FeatureKey key = key_in_group(group.key, name.key);
    all_.push_back({key, static_cast<float>(value)});
    if (feature_names != nullptr && !feature_names->contains(key)) {
        feature_names->emplace(key, std::string(group.text).append(".").append(name.text));
    }
}

void Features::add(const FeatureName& group, const Features& members) {
    for (const auto& [member, value] : members.all_) {
        const FeatureKey key = key_in_group(group.key, member);
        all_.push_back({key, value});
        if (feature_names != nullptr && !feature_names->contains(key)) {
            feature_names->emplace(key, std::string(group.text).append(".").append(feature_names->at(member)));
        }
    }
}

void Features::add(const Features& more) {
    all_.insert(all_.end(), more.all_.begin(), more.all_.end());
}

void Features::sort() {
    std::ranges::sort(all_, {}, &Feature::key);
    const auto twice = std::ranges::adjacent_find(all_, {}, &Feature::key);
    if (twice != all_.end() && feature_names != nullptr) {
        throw std::logic_error("a candidate has this feature twice: " + feature_names->at(twice->key));
    }
}

double log_odds_of(double probability) {
    const double bounded = std::clamp(probability, 0.001, 0.999);
    return std::log(bounded / (1 - bounded));
}

}  // namespace rolecall::builtin
