#include "reader/training/fitting.hpp"

#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <limits>
#include <set>

#include "base/files.hpp"
#include "reader/training/backpropagation.hpp"
#include "reader/training/boosting.hpp"

namespace rolecall::training {
namespace {

using builtin::Label;
using builtin::Stage;

struct Settings {
    TreeSettings trees;
    int epochs = 0;  ///< Of the network, if there is one.
};

/// Chosen by cross-validation, within the time that a refit and a reading may take.
Settings settings_for(builtin::Question question) {
    static const std::map<Stage, Settings> by_stage{
        {Stage::headings, {{40, 5, 0.3}, 5}},  {Stage::lines, {{60, 6, 0.25}, 6}},
        {Stage::lists, {{60, 5, 0.2}}},        {Stage::skills, {{100, 6, 0.15, 2}}},
        {Stage::names, {{80, 4, 0.1, 2}, 12}}, {Stage::words, {{60, 6, 0.28, 2}, 6}},
        {Stage::spans, {{70, 5, 0.18, 2}, 6}}, {Stage::respans, {{60, 4, 0.09, 3}}},
        {Stage::dates, {{100, 4, 0.12}, 10}},  {Stage::links, {{80, 5, 0.16}, 8}},
        {Stage::relinks, {{60, 4, 0.09, 2}}},  {Stage::roles, {{70, 4, 0.08, 2}}},
        {Stage::entries, {{90, 3, 0.07, 4}}},  {Stage::record, {{120, 2, 0.07, 5, true}}}};
    static const std::set<Label> lesser{Label::skills, Label::place, Label::city};
    Settings settings = by_stage.at(question.stage);
    if (lesser.contains(question.label) || (question.stage == Stage::headings && question.label == Label::education)) {
        settings.epochs = 0;
    }
    return settings;
}

template <class Make>
auto cached(const std::filesystem::path& path, Make make) {
    if (!std::filesystem::exists(path)) {
        const std::string bytes = builtin::to_bytes(make());
        std::ofstream(path, std::ios::binary) << bytes;
    }
    return builtin::from_bytes<decltype(make())>(read_file(path));
}

struct HeldOutRow {
    double prior = 0;
    double trees = 0;
    double network = 0;
    bool label = false;
    bool is_of_twin = false;
};

double log_loss_of(const std::vector<HeldOutRow>& rows, const builtin::Blend& blend) {
    double loss = 0;
    for (const auto& [prior, trees, network, label, is_of_twin] : rows) {
        const double log_odds = blend.prior * prior + blend.offset + blend.trees * trees + blend.network * network;
        loss += std::log1p(std::exp(label ? -log_odds : log_odds));
    }
    return loss;
}

/// By coordinate descent. It also calibrates the scores to the twins, which are harder than the other CVs.
builtin::Blend best_blend(const std::vector<HeldOutRow>& rows) {
    builtin::Blend best;
    double least = log_loss_of(rows, best);
    for (const float step : {0.2F, 0.2F, 0.1F, 0.1F, 0.1F, 0.05F, 0.05F, 0.05F}) {
        for (const builtin::Blend& move :
             {builtin::Blend{0, step, 0, 0}, {0, 0, step, 0}, {0, step, -step, 0}, {step, 0, 0, 0}, {0, 0, 0, step}}) {
            for (const float sign : {1.F, -1.F}) {
                const builtin::Blend blend{best.offset + sign * move.offset, best.trees + sign * move.trees,
                                           best.network + sign * move.network, best.prior + sign * move.prior};
                if (const double loss = log_loss_of(rows, blend);
                    loss < least && std::min(blend.trees, blend.network) >= 0) {
                    least = loss;
                    best = blend;
                }
            }
        }
    }
    return best;
}

}  // namespace

Fit fit(builtin::Question question, const std::vector<Row>& rows, int folds, bool with_all,
        const std::filesystem::path& cache) {
    const Settings settings = settings_for(question);
    const auto& [rounds, depth, rate, least_weight, is_falling] = settings.trees;
    // The twins have too few agencies, and too few tidy CVs, to calibrate those scores alone.
    const bool is_blended_on_all = question.stage >= Stage::entries || question.label == Label::agency;
    Fit result;
    std::vector<HeldOutRow> held_out;
    for (int fold = 0; fold < folds + (with_all ? 1 : 0); ++fold) {
        const Matrix matrix = matrix_of(rows, fold);
        const std::string digest = digest_of(matrix);
        builtin::Parameters& parameters = result.parameters.emplace_back();
        parameters.trees = cached(cache / fmt::format("{}-{}-{}-{}-{}", digest, rounds, depth, rate, least_weight),
                                  [&] { return fit_trees(matrix, settings.trees); });
        if (settings.epochs > 0) {
            parameters.weights = cached(cache / fmt::format("{}-{}", digest, settings.epochs),
                                        [&] { return fit_network(matrix, settings.epochs); });
        }
        const builtin::Forest forest(parameters.trees);
        const builtin::Network network(parameters.weights);
        for (const Row& row : rows) {
            if (row.fold == fold && (row.is_of_twin || is_blended_on_all)) {
                held_out.push_back({row.features.prior_log_odds(), forest.log_odds(row.features),
                                    network.log_odds(row.features), row.label, row.is_of_twin});
            }
        }
    }
    const builtin::Blend blend = best_blend(held_out);
    for (auto& parameters : result.parameters) {
        parameters.blend = blend;
    }
    std::erase_if(held_out, [](const HeldOutRow& row) { return !row.is_of_twin; });
    result.log_loss = log_loss_of(held_out, blend);
    return result;
}

}  // namespace rolecall::training
