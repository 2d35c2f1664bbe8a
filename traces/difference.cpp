#include "traces/difference.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rolecall {
namespace {

void compare(const json::value& a, const json::value& b, const std::string& field,
             std::vector<FieldDifference>& found) {
    if (a == b || field == "/run") {
        return;
    }
    std::vector<std::string> parts;
    if (a.is_object() && b.is_object()) {
        for (const auto* object : {&a.get_object(), &b.get_object()}) {
            for (const auto& member : *object) {
                if (object == &a.get_object() || !a.get_object().contains(member.key())) {
                    parts.emplace_back(member.key());
                }
            }
        }
    } else if (a.is_array() && b.is_array()) {
        for (std::size_t i = 0; i < std::max(a.get_array().size(), b.get_array().size()); ++i) {
            parts.push_back(std::to_string(i));
        }
    } else {
        found.push_back({field, json_text(a), json_text(b)});
    }
    for (const auto& part : parts) {
        compare(json_at(a, '/' + part), json_at(b, '/' + part), fmt::format("{}/{}", field, part), found);
    }
}

bool are_alike(const TraceStep& a, const TraceStep& b) {
    return a.type == b.type && a.tool == b.tool;
}

}  // namespace

std::vector<FieldDifference> record_differences(const json::value& a, const json::value& b) {
    std::vector<FieldDifference> found;
    compare(a, b, "", found);
    return found;
}

bool StepPair::is_same() const {
    const auto counts_money = [](const TraceStep& step) { return step.type == "reply" || step.type == "record"; };
    return a && b && a->detail == b->detail && a->went_wrong == b->went_wrong &&
           (counts_money(*a) || a->headline == b->headline);
}

std::vector<StepPair> pair_steps(const std::vector<TraceStep>& a, const std::vector<TraceStep>& b) {
    // The longest common subsequence; a run has some tens of steps.
    std::vector<std::vector<int>> common(a.size() + 1, std::vector<int>(b.size() + 1));
    for (std::size_t i = a.size(); i-- > 0;) {
        for (std::size_t j = b.size(); j-- > 0;) {
            common[i][j] =
                are_alike(a[i], b[j]) ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
        }
    }
    std::vector<StepPair> pairs;
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        if (i < a.size() && j < b.size() && are_alike(a[i], b[j])) {
            pairs.push_back({a[i++], b[j++]});
        } else if (j == b.size() || (i < a.size() && common[i + 1][j] >= common[i][j + 1])) {
            pairs.push_back({a[i++], {}});
        } else {
            pairs.push_back({{}, b[j++]});
        }
    }
    return pairs;
}

}  // namespace rolecall
