#include "record/tenure.hpp"

#include <algorithm>

namespace rolecall {
namespace {

/// Months since year 0, both ends included. Empty when `last` is below `first`.
struct Months {
    int first = 0;
    int last = -1;
};

int month_number(PartialDate date, int if_unwritten) {
    return date.year * 12 + (date.month == 0 ? if_unwritten : date.month) - 1;
}

PartialDate month_numbered(int number) {
    return {number / 12, number % 12 + 1};
}

/// In order, none empty or touching another.
std::vector<Months> union_of(std::vector<Months> ranges, int last_month) {
    std::ranges::sort(ranges, {}, &Months::first);
    std::vector<Months> joined;
    for (auto range : ranges) {
        range.last = std::min(range.last, last_month);
        if (range.last < range.first) {
            continue;
        }
        if (joined.empty() || joined.back().last + 1 < range.first) {
            joined.push_back(range);
        }
        joined.back().last = std::max(joined.back().last, range.last);
    }
    return joined;
}

int length_of(const std::vector<Months>& ranges) {
    int months = 0;
    for (const auto& range : ranges) {
        months += range.last - range.first + 1;
    }
    return months;
}

}  // namespace

Experience experience_of(const std::vector<Role>& roles, PartialDate as_of) {
    const int now = month_number(as_of, 12);
    std::vector<Months> shortest;
    std::vector<Months> likely;
    std::vector<Months> longest;
    for (const auto& role : roles) {
        if (!role.start || role.origin == Origin::enrichment) {
            continue;
        }
        const PartialDate end = role.is_current ? month_numbered(now) : role.end.value_or(*role.start);
        const Months widest{month_number(*role.start, 1), month_number(end, 12)};
        const Months middle{month_number(*role.start, 7), month_number(end, 6)};
        const int quarter = (widest.last - widest.first + 1) / 4;
        shortest.push_back({month_number(*role.start, 12), month_number(end, 1)});
        // Within one year the two middles cross, so the middle half of what is possible stands in.
        likely.push_back(middle.first <= middle.last ? middle : Months{widest.first + quarter, widest.last - quarter});
        longest.push_back(widest);
    }

    const auto possible = union_of(longest, now);
    Experience experience{.months = length_of(union_of(likely, now)),
                          .months_min = length_of(union_of(shortest, now)),
                          .months_max = length_of(possible),
                          .as_of = as_of};
    for (std::size_t i = 1; i < possible.size(); ++i) {
        const int from = possible[i - 1].last + 1;
        experience.gaps.push_back(
            {month_numbered(from), month_numbered(possible[i].first - 1), possible[i].first - from});
    }
    return experience;
}

}  // namespace rolecall
