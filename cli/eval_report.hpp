#pragma once

#include <string>
#include <vector>

#include "pipeline/evaluation/comparison.hpp"

namespace rolecall::cli {

struct ReportDetail {
    bool by_tag = false;
    bool misses = false;
};

/// The figures of all CVs and of each tag, and what changed against the baseline.
std::string report_text(const std::vector<ScoredCv>& scored, ReportDetail detail);
std::string report_json(const std::vector<ScoredCv>& scored);

}  // namespace rolecall::cli
