#include "reader/entries/readings.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace rolecall::builtin {
namespace {

constexpr int lines_above = 9;
constexpr int lines_below = 5;
constexpr std::size_t most_spans_aside = 40;
constexpr std::size_t most_candidates = 5;
constexpr double missing_name = -1.8;
constexpr double hopeless = -5;

class Window {
public:
    Window(const History& history, std::size_t anchor) : history_(history), at_(history.anchors[anchor].span) {
        const std::size_t floor = anchor == 0 ? 0 : history.anchors[anchor - 1].span + 1;
        const std::size_t ceiling =
            anchor + 1 < history.anchors.size() ? history.anchors[anchor + 1].span : history.spans.size();
        const Section& section = history.section_of(at_);
        const int top = std::max(section.first_line, line(at_) - lines_above);
        const int bottom = std::min(section.last_line, line(at_) + lines_below);
        first_ = at_;
        while (first_ > floor && at_ - first_ < most_spans_aside && line(first_ - 1) >= top) {
            --first_;
        }
        last_ = at_;
        while (last_ + 1 < ceiling && last_ - at_ < most_spans_aside && line(last_ + 1) <= bottom) {
            ++last_;
        }
    }

    std::vector<SpanIndex> best(double Evidence::* kind) const {
        std::vector<std::pair<double, std::size_t>> ranked;
        for (std::size_t index = first_; index <= last_; ++index) {
            const double score = history_.evidence[index].*kind - distance(std::min(index, at_), std::max(index, at_));
            if (score > hopeless) {
                ranked.emplace_back(score, index);
            }
        }
        std::ranges::sort(ranked, std::greater());
        std::vector<SpanIndex> spans{std::nullopt};
        for (std::size_t rank = 0; rank < std::min(ranked.size(), most_candidates); ++rank) {
            spans.emplace_back(ranked[rank].second);
        }
        return spans;
    }

    Reading reading(SpanIndex title, SpanIndex employer) const {
        Reading reading{title, employer, std::min({at_, title.value_or(at_), employer.value_or(at_)}),
                        std::max({at_, title.value_or(at_), employer.value_or(at_)})};
        reading.score = (title ? history_.evidence[*title].title : missing_name) +
                        (employer ? history_.evidence[*employer].employer : missing_name) -
                        distance(reading.first, reading.last) - broken_by_gap(reading) - names_passed_over(reading) -
                        (orphan_above(history_, reading.first) ? 2.5 : 0);
        return reading;
    }

private:
    int line(std::size_t span) const { return history_.spans[span].at.line; }

    /// The parts of an entry's head stand close together. An employer may be described before its titles.
    double distance(std::size_t first, std::size_t last) const {
        double cost = 0;
        for (std::size_t index = first + 1; index <= last; ++index) {
            const Span& span = history_.spans[index];
            const bool starts_line = span.at.line > history_.spans[index - 1].last_line;
            const bool is_skipped = span.at.line != line(last) && span.at.line != line(at_);
            if (starts_line && is_skipped && span.in_bullet && !span.is_labelled) {
                cost += 3;
            } else if (starts_line && is_skipped && span.is_prose) {
                cost += last > at_ && index > at_ ? 2 : 1.2;
            } else if (starts_line) {
                cost += span.is_labelled || (is_skipped && history_.evidence[index].employer < -3) ? 0.1 : 0.3;
            }
        }
        return cost;
    }

    /// Entries are further from each other than their own lines are.
    double broken_by_gap(const Reading& reading) const {
        const int first = line(reading.first);
        const auto& cv = history_.cv;
        const bool follows_heading =
            first <= history_.section_of(at_).first_line + 1 || cv.line(first).page != cv.line(first - 1).page;
        int widest = 0;
        for (int number = first + 1; number <= line(reading.last); ++number) {
            widest = std::max(widest, cv.line(number).gap_above);
        }
        return !follows_heading && widest > cv.line(first).gap_above + 25 ? 1.5 : 0;
    }

    /// A plain title on the entry's own lines is not to be left unread, nor is a name that opens one of them.
    double names_passed_over(const Reading& reading) const {
        double cost = 0;
        for (std::size_t index = first_; index <= last_; ++index) {
            const bool is_inside = line(index) >= line(reading.first) && line(index) <= line(reading.last);
            if (!is_inside || index == reading.title || index == reading.employer) {
                continue;
            }
            const bool is_title =
                history_.evidence[index].title >= strong && (!reading.title || line(index) != line(*reading.title));
            const bool has_client = reading.employer && history_.spans[*reading.employer].hint == Hint::client;
            if (is_title || (!has_client && opens_line_as_name(history_, index))) {
                // Below a plain employer, an unknown name is most likely its town.
                const bool may_be_town = !is_title && reading.employer && *reading.employer < index &&
                                         history_.evidence[*reading.employer].employer >= strong;
                const double full_cost = line(index) == line(at_) ? 3 : 2;
                cost = std::max(cost, may_be_town ? 1 : full_cost);
            }
        }
        return cost;
    }

    const History& history_;
    std::size_t at_;
    std::size_t first_ = 0;
    std::size_t last_ = 0;
};

}  // namespace

std::vector<Reading> readings_of(const History& history, std::size_t anchor) {
    const Window window(history, anchor);
    const Anchor& own = history.anchors[anchor];
    const auto titles = own.ranges.empty() ? std::vector<SpanIndex>{own.span} : window.best(&Evidence::title);
    const auto employers = window.best(&Evidence::employer);
    std::vector<Reading> readings;
    for (const auto title : titles) {
        for (const auto employer : employers) {
            if (!title || title != employer) {
                readings.push_back(window.reading(title, employer));
            }
        }
    }
    return readings;
}

}  // namespace rolecall::builtin
