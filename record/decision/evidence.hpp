// All that is known about one CV when its record is decided.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/checks/check.hpp"

namespace rolecall {

struct ModelReading {
    std::string model;
    Reading reading;
    std::vector<int> pages_seen{};  ///< As images.
};

struct CvEvidence {
    const CvText& cv;
    Reading built_in;
    /// The least confidence at which the built-in reading is accepted by itself.
    double min_confidence = 0;
    /// The least confidence in a role or a person at which the built-in reader's agreement is a second vote.
    double min_vote_confidence = 0;
    std::optional<ModelReading> first{};
    /// Of the dispute alone, and only if it passed the checks. See `with_agreed_parts`.
    std::optional<ModelReading> third{};
    /// From how the file was parsed, and how the first reading ended.
    std::vector<Flag> circumstances{};
};

}  // namespace rolecall
