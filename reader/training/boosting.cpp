#include "reader/training/boosting.hpp"

#include <xgboost/c_api.h>

#include <algorithm>
#include <limits>
#include <map>
#include <memory>

#include "base/json.hpp"

namespace rolecall::training {
namespace {

using builtin::FeatureKey;
using builtin::Trees;

void check(int status) {
    if (status != 0) {
        throw std::runtime_error(XGBGetLastError());
    }
}

/// XGBoost's own account of its model, as JSON.
std::string boosted_model(const Matrix& matrix, const std::map<std::string, std::string>& parameters, int rounds) {
    DMatrixHandle data = nullptr;
    check(XGDMatrixCreateFromCSREx(matrix.starts.data(), matrix.columns.data(), matrix.values.data(),
                                   matrix.starts.size(), matrix.values.size(), matrix.keys.size(), &data));
    const std::unique_ptr<void, decltype(&XGDMatrixFree)> free_data(data, XGDMatrixFree);
    check(XGDMatrixSetFloatInfo(data, "label", matrix.labels.data(), matrix.labels.size()));
    check(XGDMatrixSetFloatInfo(data, "base_margin", matrix.margins.data(), matrix.margins.size()));
    BoosterHandle booster = nullptr;
    check(XGBoosterCreate(&data, 1, &booster));
    const std::unique_ptr<void, decltype(&XGBoosterFree)> free_booster(booster, XGBoosterFree);
    for (const auto& [name, value] : parameters) {
        check(XGBoosterSetParam(booster, name.c_str(), value.c_str()));
    }
    for (int round = 0; round < rounds; ++round) {
        check(XGBoosterUpdateOneIter(booster, round, data));
    }
    bst_ulong size = 0;
    const char* text = nullptr;
    check(XGBoosterSaveModelToBuffer(booster, R"({"format": "json"})", &size, &text));
    return {text, size};
}

Trees flattened(const json::value& model, const Matrix& matrix, const TreeSettings& settings) {
    Trees trees{matrix.bias, static_cast<std::uint32_t>(settings.depth)};
    std::map<FeatureKey, std::size_t> used;
    for (const json::value& tree : array_at(model, "/learner/gradient_booster/model/trees")) {
        trees.roots.push_back(static_cast<std::uint32_t>(trees.nodes.size()));
        for (std::size_t node = 0; node < array_at(tree, "/left_children").size(); ++node) {
            const auto field = [&](std::string_view name) { return tree.at(name).at(node).to_number<double>(); };
            const auto condition = static_cast<float>(field("split_conditions"));
            if (field("left_children") < 0) {
                trees.nodes.push_back(
                    {std::numeric_limits<float>::infinity(), condition, 0, static_cast<std::uint16_t>(node)});
                continue;
            }
            if (field("right_children") != field("left_children") + 1) {
                throw std::logic_error("XGBoost has set two children apart");
            }
            const FeatureKey key = matrix.keys.at(static_cast<std::size_t>(field("split_indices")));
            const auto [slot, is_new] = used.emplace(key, used.size());
            if (is_new) {
                trees.keys.push_back(key);
                std::ranges::copy(builtin::feature_names->at(key) + '\n', std::back_inserter(trees.names));
            }
            trees.nodes.push_back({condition, static_cast<float>(settings.rate * field("base_weights")),
                                   static_cast<std::uint16_t>(2 * slot->second + (field("default_left") == 0 ? 1 : 0)),
                                   static_cast<std::uint16_t>(field("left_children"))});
        }
    }
    return trees;
}

}  // namespace

Trees fit_trees(const Matrix& matrix, const TreeSettings& settings) {
    std::map<std::string, std::string> parameters{{"objective", "binary:logistic"},
                                                  {"tree_method", "hist"},
                                                  {"nthread", "1"},
                                                  {"seed", "1"},
                                                  {"max_bin", "24"},
                                                  {"colsample_bytree", settings.is_falling ? "1" : "0.4"},
                                                  {"lambda", "3"},
                                                  {"max_depth", std::to_string(settings.depth)},
                                                  {"eta", std::to_string(settings.rate)},
                                                  {"min_child_weight", std::to_string(settings.least_weight)}};
    if (settings.is_falling) {
        std::string signs = "(-1";
        for (std::size_t column = 1; column < matrix.keys.size(); ++column) {
            signs += ",-1";
        }
        parameters["monotone_constraints"] = signs + ")";
    }
    return flattened(parse_json(boosted_model(matrix, parameters, settings.rounds)).value(), matrix, settings);
}

}  // namespace rolecall::training
