#include "reader/training/matrix.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/hash.hpp"
#include "reader/model/tables.hpp"

namespace rolecall::training {
namespace {

using builtin::FeatureKey;

constexpr int fewest_rows_of_a_feature = 20;

std::vector<FeatureKey> common_keys(const std::vector<Row>& rows, int held_out) {
    std::vector<FeatureKey> keys;
    for (const auto& [key, name] : *builtin::feature_names) {
        keys.push_back(key);
    }
    const builtin::KeyIndex index(keys);
    std::vector<int> counts(keys.size());
    for (const Row& row : rows) {
        for (const auto& feature : row.features.all()) {
            counts[index[feature.key]] += static_cast<int>(row.fold != held_out);
        }
    }
    std::erase_if(keys, [&](FeatureKey key) { return counts[index[key]] < fewest_rows_of_a_feature; });
    std::ranges::sort(keys);
    return keys;
}

template <class Item>
std::string digest(const std::vector<Item>& items) {
    return sha256_hex({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)});
}

}  // namespace

Matrix matrix_of(const std::vector<Row>& rows, int held_out) {
    Matrix matrix{common_keys(rows, held_out)};
    const builtin::KeyIndex columns(matrix.keys);
    for (const Row& row : rows) {
        if (row.fold == held_out) {
            continue;
        }
        for (const auto& [key, value] : row.features.all()) {
            if (const int column = columns[key]; column >= 0) {
                matrix.columns.push_back(column);
                matrix.values.push_back(value);
            }
        }
        matrix.starts.push_back(matrix.values.size());
        matrix.labels.push_back(row.label ? 1 : 0);
        matrix.margins.push_back(static_cast<float>(row.features.prior_log_odds()));
    }
    const auto count = [&](float label) { return static_cast<float>(std::ranges::count(matrix.labels, label) + 1); };
    const bool has_priors = std::ranges::any_of(matrix.margins, [](float margin) { return margin != 0; });
    matrix.bias = has_priors ? 0 : std::log(count(1) / count(0));
    std::ranges::for_each(matrix.margins, [&](float& margin) { margin += matrix.bias; });
    return matrix;
}

std::string digest_of(const Matrix& matrix) {
    return sha256_hex(digest(matrix.keys) + digest(matrix.columns) + digest(matrix.values) + digest(matrix.labels) +
                      digest(matrix.margins));
}

}  // namespace rolecall::training
