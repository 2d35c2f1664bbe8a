#include "reader/training/fitting.hpp"

#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <future>

#include "base/files.hpp"
#include "reader/training/boosting.hpp"

namespace rolecall::training {
namespace {

using builtin::Label;
using builtin::Stage;

/// Chosen by cross-validation, within the time that a refit and a reading may take.
TreeSettings settings_for(Stage stage) {
    static const std::map<Stage, TreeSettings> by_stage{
        {Stage::spans, {70, 5, 0.1, 3}},    {Stage::names, {80, 4, 0.1, 2}},         {Stage::dates, {70, 4, 0.08, 2}},
        {Stage::links, {90, 5, 0.16}},      {Stage::relinks, {60, 4, 0.09, 2}},      {Stage::roles, {70, 4, 0.08, 2}},
        {Stage::entries, {90, 3, 0.07, 4}}, {Stage::record, {120, 2, 0.07, 5, true}}};
    return by_stage.at(stage);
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
    bool label = false;
    bool is_of_twin = false;
};

double log_loss_of(const std::vector<HeldOutRow>& rows, const builtin::Blend& blend) {
    double loss = 0;
    for (const auto& [prior, trees, label, is_of_twin] : rows) {
        const double log_odds = blend.prior * prior + blend.offset + blend.trees * trees;
        loss += std::log1p(std::exp(label ? -log_odds : log_odds));
    }
    return loss;
}

/// By coordinate descent. It also calibrates the scores to the twins, which are harder than the other CVs.
builtin::Blend best_blend(const std::vector<HeldOutRow>& rows) {
    builtin::Blend best;
    double least = log_loss_of(rows, best);
    for (const float step : {0.2F, 0.2F, 0.1F, 0.1F, 0.1F, 0.05F, 0.05F, 0.05F}) {
        for (const builtin::Blend& move : {builtin::Blend{0, step, 0}, {step, 0, 0}, {0, 0, step}, {0, step, step}}) {
            for (const float sign : {1.F, -1.F}) {
                const builtin::Blend blend{best.offset + sign * move.offset, best.trees + sign * move.trees,
                                           best.prior + sign * move.prior};
                if (const double loss = log_loss_of(rows, blend); loss < least && blend.trees >= 0) {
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
    const TreeSettings settings = settings_for(question.stage);
    const auto trees_without = [&](int fold) {
        const Matrix matrix = matrix_of(rows, fold);
        const auto& [rounds, depth, rate, least_weight, is_falling] = settings;
        return cached(cache / fmt::format("{}-{}-{}-{}-{}", digest_of(matrix), rounds, depth, rate, least_weight),
                      [&] { return fit_trees(matrix, settings); });
    };
    std::vector<std::future<builtin::Trees>> fits(folds + (with_all ? 1 : 0));
    for (int fold = 0; auto& each : fits) {
        each = std::async(std::launch::async, trees_without, fold++);
    }
    // The twins have too few agencies, and too few tidy CVs, to calibrate those scores alone.
    const bool is_blended_on_all = question.stage >= Stage::entries || question.label == Label::agency;
    Fit result;
    std::vector<HeldOutRow> held_out;
    for (int fold = 0; fold < std::ssize(fits); ++fold) {
        builtin::Parameters& parameters = result.parameters.emplace_back();
        parameters.trees = fits[fold].get();
        const builtin::Forest forest(parameters.trees);
        for (const Row& row : rows) {
            if (row.fold == fold && (row.is_of_twin || is_blended_on_all)) {
                held_out.push_back(
                    {row.features.prior_log_odds(), forest.log_odds(row.features), row.label, row.is_of_twin});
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
