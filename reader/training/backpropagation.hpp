#pragma once

#include "reader/model/network.hpp"
#include "reader/training/matrix.hpp"

namespace rolecall::training {

/// By AdaGrad with dropout. The seed is fixed, so the same rows give the same weights.
builtin::Weights fit_network(const Matrix& matrix, int epochs);

}  // namespace rolecall::training
