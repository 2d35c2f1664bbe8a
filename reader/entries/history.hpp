// A work history as it is being read: its dates, the names that each may go with, and the entries chosen.
#pragma once

#include <array>
#include <set>
#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

inline constexpr int none = -1;

inline constexpr std::array role_parts{Label::title, Label::employer, Label::agency, Label::place};

/// That a span, or nothing, is one part of the role with these dates.
struct Link {
    int date = 0;
    Label part{};
    int span = none;
    double first_pass = 0;
    double probability = 0;
};

struct Choice {
    int span = none;
    double probability = 0;
    int link = none;
    int rival = none;  ///< The span that came second. With a probability but no span, that was to have no such part.
    double rival_probability = 0;
    double close = 0;  ///< Summed over the rivals whose words are much the same, and over the rest.
    double far = 0;
};

/// Dates and names that may be a role.
struct Entry {
    int date = none;
    ByLabel<Choice> parts{};
    double probability = 0;  ///< That it is a role.
    bool is_role = false;
    Scores right{};  ///< That keeping or dropping it as it was read gives a record that is `exact`, or `close`.
};

struct History {
    explicit History(const Zones& its_zones) : zones(its_zones) {}

    const DateRange& range(int date) const { return zones.cv.outline.dates[date]; }
    int line_of_date(int date) const { return range(date).ranges.front().line; }
    int line_of_span(int span) const { return zones.tokens[spans[span].head.first].at.line; }
    /// Of its dates, or else of its first name.
    int position_of(const Entry& entry) const;
    int line_of(const Entry& entry) const { return zones.tokens[position_of(entry)].at.line; }
    /// Whether these dates are worth finding names for.
    bool is_anchor(int date) const;

    const Zones& zones;
    std::vector<Span> spans;
    std::vector<double> dates;   ///< That each of the outline's dates is a role's.
    std::vector<Link> links;     ///< By date, and then by part.
    std::vector<Entry> entries;  ///< In the CV's order.
};

/// Where things of one kind stand, each with its probability.
class Mass {
public:
    /// In order of position.
    void add(int position, double weight);

    /// Within tokens [first, end).
    double between(int first, int end) const;
    double total() const { return sums_.back(); }

    /// The nearest that is likelier than not: before a position (`step` is -1) or after it (1). `none` if there is
    /// none.
    int nearest(int position, int step) const;

private:
    std::vector<int> positions_;
    std::vector<double> sums_{0};
    std::vector<int> likely_;
};

/// Those of its dates, its title and its employer.
std::set<int> head_lines_of(const History& history, const Entry& entry);

/// For each token, whether it is in a name or the place of a role.
std::vector<bool> words_of_roles(const History& history);

/// Of the best spans of a kind.
Mass mass_of(const History& history, Label label);

/// Whether one range holds the other, to the month.
bool covers(const DateRange& outer, const DateRange& inner);
bool has_same_values(const DateRange& a, const DateRange& b);

/// From the end of the earlier range to the start of the later one. Negative where they overlap.
int months_between(const DateRange& a, const DateRange& b);

}  // namespace rolecall::builtin
