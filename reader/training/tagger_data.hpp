// What fit_tagger.py is given: every word's features and its true class.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "reader/training/example.hpp"

namespace rolecall::training {

class TaggerData {
public:
    /// The features that it meets must have their `feature_names`.
    void add(const Example& example);

    template <class Visitor>
    void visit(Visitor& visitor) {
        visitor(sizes_, keys_, names_, cvs_, words_, vectors_, columns_, values_);
    }

private:
    struct CvRow {
        std::int32_t words, fold, is_original, is_of_twin;
    };
    struct WordRow {
        std::int16_t features, opens_line, opens_segment, true_class;
        std::array<std::int16_t, builtin::hint_count> hints;  ///< -1 where one says nothing.
    };

    std::array<std::int32_t, 3> sizes_{builtin::class_count, builtin::hint_count, std::tuple_size_v<WordVector>};
    std::vector<builtin::FeatureKey> keys_;
    std::vector<char> names_;  ///< A line for each key.
    std::vector<CvRow> cvs_;
    std::vector<WordRow> words_;
    std::vector<WordVector> vectors_;
    std::vector<std::uint16_t> columns_;
    std::vector<float> values_;
    std::unordered_map<builtin::FeatureKey, std::uint16_t> column_of_;
};

}  // namespace rolecall::training
