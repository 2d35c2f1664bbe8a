// Records against their labels. docs/traces.md defines each figure.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "pipeline/evaluation/labels.hpp"
#include "record/cited_lists.hpp"

namespace rolecall {

struct Hits {
    int hit = 0;
    int missed = 0;
    int surplus = 0;
};

struct ScoreTally {
    int documents = 0;
    Hits exact{};
    Hits close{};
    int all_right = 0;
    int accepted = 0;
    int silently_wrong = 0;
    int silently_inexact = 0;
    int contact_fields = 0;
    int contact_right = 0;
    Hits education{};
    Hits skills{};
    Hits details{};
    Hits custom{};
    std::vector<Hits> lists = std::vector<Hits>(cited_lists().size());  ///< In the order of `cited_lists`.
    Cost cost = 0;
};

ScoreTally& operator+=(ScoreTally& sum, const ScoreTally& more);

struct Score {
    ScoreTally tally{};
    std::vector<Role> missed{};  ///< Not found exactly.
    std::vector<Role> surplus{};
};

/// A CV with no record counts as wholly missed.
Score score(const Label& label, const Record* record);

/// By name; empty where there is nothing to take a share of.
std::vector<std::pair<std::string, std::optional<double>>> figures_of(const ScoreTally& tally);

/// Where a later reading of one CV has more mistakes: "roles", "contact", "education", "skills", "details", "custom", a
/// cited list's name, and "status" for one that is newly accepted though wrong, or no longer accepted though it was
/// right.
std::vector<std::string_view> worse_parts(const ScoreTally& before, const ScoreTally& after);

}  // namespace rolecall
