#pragma once

#include <string>
#include <vector>

#include "reader/model/features.hpp"

namespace rolecall::training {

struct Row {
    builtin::Features features;
    bool label = false;
    int fold = 0;
    bool is_of_twin = false;
};

/// In compressed sparse rows, without the features that few rows have.
struct Matrix {
    std::vector<builtin::FeatureKey> keys;
    std::vector<std::size_t> starts{0};
    std::vector<unsigned> columns;
    std::vector<float> values;
    std::vector<float> labels;
    std::vector<float> margins;  ///< The log odds that each row starts from: its prior, and the bias.
    float bias = 0;
};

/// Of the rows of every fold but one.
Matrix matrix_of(const std::vector<Row>& rows, int held_out);

std::string digest_of(const Matrix& matrix);

}  // namespace rolecall::training
