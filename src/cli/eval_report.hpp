#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pipeline/evaluation/score.hpp"

namespace rolecall::cli {

struct Scored {
    std::string path;
    std::vector<std::string> tags;
    Score score;
    std::optional<ScoreTally> baseline;
};

/// The figures of all CVs and of each tag, and what changed against the baseline.
std::string report_text(const std::vector<Scored>& scored, bool with_tags, bool with_misses);
std::string report_json(const std::vector<Scored>& scored);

}  // namespace rolecall::cli
