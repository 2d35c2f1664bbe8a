#pragma once

#include <filesystem>
#include <vector>

#include "reader/model/model.hpp"
#include "reader/training/matrix.hpp"

namespace rolecall::training {

struct Fit {
    std::vector<builtin::Parameters>
        parameters;       ///< With each fold held out, and then with none if that was asked for.
    double log_loss = 0;  ///< Over the twins' rows, each while it was held out.
};

/// What was fitted to the same rows before is read from `cache`.
Fit fit(builtin::Question question, const std::vector<Row>& rows, int folds, bool with_all,
        const std::filesystem::path& cache);

}  // namespace rolecall::training
