// Two runs side by side, by step and by field.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "traces/formatter.hpp"

namespace rolecall {

struct FieldDifference {
    std::string field;  ///< A JSON pointer, such as /roles/0/title.
    std::string a;      ///< JSON text; null where that record has no such field.
    std::string b;
    std::string about{};  ///< The role, flag or other entry that the field is in, in words.
};

/// Empty when the two records, as JSON, are the same: they agree on everything but `run`. Flags, roles and the entries
/// of its other lists are paired by what they say, so one more at the top is one difference. A field has its place in
/// `b`, unless only `a` has it.
std::vector<FieldDifference> record_differences(const json::value& a, const json::value& b);

/// A step that only one run took has no partner.
struct StepPair {
    std::optional<TraceStep> a{};
    std::optional<TraceStep> b{};

    /// Time, tokens and cost aside.
    bool is_same() const;
};

/// Every step of both, in order, with like steps paired.
std::vector<StepPair> pair_steps(const std::vector<TraceStep>& a, const std::vector<TraceStep>& b);

}  // namespace rolecall
