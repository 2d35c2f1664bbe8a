#include "reader/entries/history.hpp"

#include <algorithm>

namespace rolecall::builtin {
namespace {

constexpr int open_end_month = 12 * 3000;

int first_month(const DateRange& range) {
    return range.start.date ? 12 * range.start.date->year + std::max(range.start.date->month, 1) : 0;
}

int last_month(const DateRange& range) {
    const auto& date = range.end ? range.end->date : range.start.date;
    if (range.shape == RangeShape::open || !date) {
        return open_end_month;
    }
    return 12 * date->year + (date->month == 0 ? 12 : date->month);
}

}  // namespace

int History::position_of(const Entry& entry) const {
    if (entry.date != none) {
        return zones.tokens.dates[entry.date].first;
    }
    const int title = entry.parts[Label::title].span;
    return spans[title != none ? title : entry.parts[Label::employer].span].head.first;
}

bool History::is_anchor(int date) const {
    constexpr double least_score = 0.03;
    return dates[date] >= least_score;
}

void Mass::add(int position, double weight) {
    positions_.push_back(position);
    sums_.push_back(sums_.back() + weight);
    if (weight > 0.4) {
        likely_.push_back(position);
    }
}

double Mass::between(int first, int end) const {
    const auto before = [&](int position) {
        return sums_[std::ranges::lower_bound(positions_, position) - positions_.begin()];
    };
    const double sum = before(end) - before(first);
    return sum < 0.03 ? 0 : sum;
}

int Mass::nearest(int position, int step) const {
    if (step > 0) {
        const auto after = std::ranges::upper_bound(likely_, position);
        return after == likely_.end() ? none : *after;
    }
    const auto at = std::ranges::lower_bound(likely_, position);
    return at == likely_.begin() ? none : *std::prev(at);
}

std::set<int> head_lines_of(const History& history, const Entry& entry) {
    std::set<int> lines{history.line_of(entry)};
    for (const Label part : {Label::title, Label::employer}) {
        if (const int span = entry.parts[part].span; span != none) {
            lines.insert({history.line_of_span(span), history.zones.tokens[history.spans[span].end() - 1].at.line});
        }
    }
    return lines;
}

std::vector<bool> words_of_roles(const History& history) {
    std::vector<bool> is_used(history.zones.tokens.all.size());
    for (const Entry& entry : history.entries) {
        for (const Label part : role_parts) {
            if (const int span = entry.parts[part].span; span != none && entry.is_role) {
                for (const auto& [first, end] : {history.spans[span].head, history.spans[span].tail}) {
                    std::fill(is_used.begin() + first, is_used.begin() + end, true);
                }
            }
        }
    }
    return is_used;
}

Mass mass_of(const History& history, Label label) {
    Mass mass;
    for (const Span& span : history.spans) {
        if (span.label == label && span.is_best) {
            mass.add(span.head.first, std::max(span.probability, span.word_score / 2));
        }
    }
    return mass;
}

bool covers(const DateRange& outer, const DateRange& inner) {
    return first_month(outer) <= first_month(inner) && last_month(inner) <= last_month(outer);
}

bool has_same_values(const DateRange& a, const DateRange& b) {
    return first_month(a) == first_month(b) && last_month(a) == last_month(b);
}

int months_between(const DateRange& a, const DateRange& b) {
    return std::clamp(std::max(first_month(a), first_month(b)) - std::min(last_month(a), last_month(b)), -60, 60);
}

}  // namespace rolecall::builtin
