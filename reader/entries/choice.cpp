#include "reader/entries/choice.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "reader/entries/pattern.hpp"

namespace rolecall::builtin {
namespace {

constexpr double impossible = -1e9;
constexpr double widest_margin = 20;

using Readings = std::vector<std::vector<Reading>>;

/// How well two neighbouring entries' readings go together.
double fit(const History& history, std::size_t anchor, const Reading& above, const Reading& below) {
    if (above.last >= below.first) {
        return impossible;
    }
    const Anchor& upper = history.anchors[anchor - 1];
    const Anchor& lower = history.anchors[anchor];
    const auto line = [&](std::size_t span) { return history.spans[span].at.line; };
    double score = line(above.last) == line(below.first) && line(upper.span) != line(lower.span) ? -6 : 0;
    if (upper.ranges.empty() || lower.ranges.empty() || !below.title) {
        return score;
    }
    const bool has_client = below.employer && history.spans[*below.employer].hint == Hint::client;
    if (below.employer && !has_client) {
        return score;
    }
    if (!above.title && above.employer) {
        return score + (spans_over(*upper.ranges.front(), *lower.ranges.front()) ? 4 : 0);
    }
    // The next title under the same employer.
    const bool is_headed = above.title && (!above.employer || line(*above.employer) < line(*above.title));
    if (is_headed && !below.employer && &history.section_of(upper.span) == &history.section_of(lower.span) &&
        history.spans[*above.title].look == history.spans[*below.title].look &&
        adjoin(*upper.ranges.front(), *lower.ranges.front())) {
        score += 1;
    }
    return score;
}

/// The best total over all entries that each reading is a part of, by a pass in either direction.
std::vector<std::vector<double>> best_totals(const History& history, const Readings& readings) {
    const std::size_t count = readings.size();
    std::vector<std::vector<double>> before(count);
    std::vector<std::vector<double>> after(count);
    for (std::size_t anchor = 0; anchor < count; ++anchor) {
        for (const auto& reading : readings[anchor]) {
            double best = anchor == 0 ? 0 : impossible;
            for (std::size_t other = 0; anchor > 0 && other < readings[anchor - 1].size(); ++other) {
                best = std::max(best,
                                before[anchor - 1][other] + fit(history, anchor, readings[anchor - 1][other], reading));
            }
            before[anchor].push_back(best + reading.total());
        }
    }
    for (std::size_t anchor = count; anchor-- > 0;) {
        for (const auto& reading : readings[anchor]) {
            double best = anchor + 1 == count ? 0 : impossible;
            for (std::size_t other = 0; anchor + 1 < count && other < readings[anchor + 1].size(); ++other) {
                const Reading& next = readings[anchor + 1][other];
                best =
                    std::max(best, after[anchor + 1][other] + next.total() + fit(history, anchor + 1, reading, next));
            }
            before[anchor][after[anchor].size()] += best;
            after[anchor].push_back(best);
        }
    }
    return before;
}

std::vector<Choice> best_choices(const History& history, const Readings& readings) {
    const auto totals = best_totals(history, readings);
    std::vector<Choice> choices;
    for (std::size_t anchor = 0; anchor < readings.size(); ++anchor) {
        const auto& own = readings[anchor];
        // Where two ways through the CV tie, the entry above has already chosen between them.
        std::size_t best = own.size();
        for (std::size_t index = 0; index < own.size(); ++index) {
            const bool is_free = anchor == 0 || choices.back().reading.last < own[index].first;
            if (is_free && (best == own.size() || totals[anchor][index] > totals[anchor][best])) {
                best = index;
            }
        }
        Choice choice{own[best], widest_margin, own[best]};
        for (std::size_t index = 0; index < own.size(); ++index) {
            if (const double margin = totals[anchor][best] - totals[anchor][index];
                index != best && margin < choice.margin) {
                choice.margin = margin;
                choice.runner_up = own[index];
            }
        }
        choices.push_back(choice);
    }
    return choices;
}

/// An employer with a range and no title heads the entries within that range, so they need no employer of their own.
void favour_blocks(const History& history, const std::vector<Choice>& choices, Readings& readings) {
    const DateRange* block = nullptr;
    std::optional<std::size_t> head;
    for (std::size_t anchor = 0; anchor < choices.size(); ++anchor) {
        const auto& ranges = history.anchors[anchor].ranges;
        if (ranges.empty()) {
            continue;
        }
        if (block == nullptr || !spans_over(*block, *ranges.front())) {
            const Reading& own = choices[anchor].reading;
            const bool has_title = own.title && history.evidence[*own.title].title > -0.5;
            block = !has_title && own.employer ? ranges.front() : nullptr;
            head = anchor;
            continue;
        }
        if (const auto parent = std::exchange(head, std::nullopt)) {
            std::ranges::for_each(readings[*parent], [](Reading& reading) { reading.score += reading.title ? 0 : 2; });
        }
        for (auto& reading : readings[anchor]) {
            const bool has_client = reading.employer && history.spans[*reading.employer].hint == Hint::client;
            reading.score += reading.title && (!reading.employer || has_client) ? 3.5 : 0;
        }
    }
}

/// A later section, of voluntary or earlier posts, often tells them more briefly: a title, and one name after it.
bool is_in_short_form(const History& history, const Reading& reading) {
    return reading.title && reading.employer == *reading.title + 1 && continues_line(history, *reading.employer) &&

           &history.section_of(reading.first) != &history.section_of(history.anchors.front().span);
}

}  // namespace

std::vector<Choice> choose_readings(const History& history) {
    Readings readings;
    for (std::size_t anchor = 0; anchor < history.anchors.size(); ++anchor) {
        readings.push_back(readings_of(history, anchor));
    }
    favour_blocks(history, best_choices(history, readings), readings);
    const Pattern pattern(history, best_choices(history, readings));
    for (std::size_t anchor = 0; anchor < readings.size(); ++anchor) {
        for (auto& reading : readings[anchor]) {
            reading.support = pattern.support_for(anchor, reading);
            reading.support = is_in_short_form(history, reading) ? std::max(reading.support, 0.0) : reading.support;
        }
    }
    return best_choices(history, readings);
}

}  // namespace rolecall::builtin
