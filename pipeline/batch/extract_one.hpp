// One input of a run, from its hash to the record that stands for it.
#pragma once

#include <memory>
#include <set>

#include "pipeline/batch/batch.hpp"

namespace rolecall {

/// Reads the CV if the resume rules say so. The caller holds its claim.
Task<BatchResult> extract_one(Batch& batch, const Input& input, const Identity& identity);

/// The further inputs of a run that have the same bytes as an earlier one.
class Copies {
public:
    explicit Copies(const Input& first);

    /// Once the first has ended.
    BatchResult add(Batch& batch, const Input& input, const std::string& id);

    /// At the end of the run.
    void store_the_rest(Batch& batch);

private:
    /// Thousands of downloads may give one error page. Storing and printing all of its ids for each would take
    /// quadratic time, so beyond this many copies the ids are stored together, and a result has only its own.
    static constexpr int most_stored_singly = 20;

    struct Crowd {
        const Input* member = nullptr;
        StoredRecord stored{};
        std::set<std::string> known_ids{};
        std::set<std::pair<std::string, std::string>> known_places{};
        Receipts unstored{};
    };

    BatchResult join_crowd(const Batch& batch, const Input& input, const Receipts& further);

    std::set<std::string> external_ids_;  ///< Those that this run has given the bytes so far.
    int count_ = 0;
    std::unique_ptr<Crowd> crowd_;
};

}  // namespace rolecall
