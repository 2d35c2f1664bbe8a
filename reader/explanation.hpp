// Why the built-in reader read each entry as it did.
#pragma once

#include "base/json.hpp"
#include "documents/document.hpp"
#include "record/outline/outline.hpp"
#include "record/submission.hpp"

namespace rolecall::builtin {

struct Explanation {
    Submission submission;  ///< The same as `read` gives.
    json::array entries;    ///< As in a trace's `choices` event, which docs/built-in-reader.md describes.
};

/// Gives, for each choice, so many of the features that weighed most at each stage that made it.
Explanation explain(const Document& document, const Outline& outline, std::size_t features_of_a_stage);

}  // namespace rolecall::builtin
