#include "reader/entries/ranges.hpp"

#include <algorithm>

namespace rolecall::builtin {
namespace {

constexpr PartialDate far_future{9999};

PartialDate end_of(const DateRange& range) {
    if (range.shape == RangeShape::lone) {
        return range.start.date.value_or(far_future);
    }
    return range.end && range.end->date ? *range.end->date : far_future;
}

int months_between(PartialDate end, PartialDate start) {
    return (start.year - end.year) * 12 + std::max(start.month, 1) - (end.month == 0 ? 12 : end.month);
}

}  // namespace

RangeValues values_of(const DateRange& range) {
    return {range.start.date.value_or(far_future), end_of(range)};
}

bool spans_over(const DateRange& outer, const DateRange& inner) {
    return outer.start.date && inner.start.date && outer.shape != RangeShape::lone &&
           !is_surely_before(*inner.start.date, *outer.start.date) && !is_surely_before(end_of(outer), end_of(inner));
}

bool overlap(const DateRange& a, const DateRange& b) {
    return a.start.date && b.start.date && *a.start.date < end_of(b) && *b.start.date < end_of(a);
}

bool adjoin(const DateRange& a, const DateRange& b) {
    constexpr int most_months = 4;
    return !a.start.date || !b.start.date ||
           std::max(months_between(end_of(a), *b.start.date), months_between(end_of(b), *a.start.date)) <= most_months;
}

}  // namespace rolecall::builtin
