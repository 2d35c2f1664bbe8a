// Fits trees with XGBoost, on one thread and with a fixed seed, so that the same rows give the same trees.
#pragma once

#include "reader/model/forest.hpp"
#include "reader/training/matrix.hpp"

namespace rolecall::training {

struct TreeSettings {
    int rounds = 0;
    int depth = 0;
    double rate = 0;
    double least_weight = 1;
    bool is_falling = false;  ///< No feature can raise the score.
};

builtin::Trees fit_trees(const Matrix& matrix, const TreeSettings& settings);

}  // namespace rolecall::training
