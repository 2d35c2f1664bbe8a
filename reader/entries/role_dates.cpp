#include "reader/entries/role_dates.hpp"

#include <algorithm>
#include <map>

#include "reader/spans/word_features.hpp"

namespace rolecall::builtin {
namespace {

/// How many dates each way are compared with one, which keeps the cost in step with their number.
constexpr int dates_compared = 30;

void add_neighbour(Features& features, const History& history, int date, int step) {
    const int count = static_cast<int>(history.zones.cv.outline.dates.size());
    const DateRange& own = history.range(date);
    Features near;
    bool is_first = true;
    int repeated = 0;
    bool is_within_any = false;
    for (int other = date + step; other >= 0 && other < count && std::abs(other - date) <= dates_compared;
         other += step) {
        const DateRange& range = history.range(other);
        const double in_work = history.zones[history.line_of_date(other)].zone[Label::work];
        if (in_work > 0.3 && has_same_values(own, range)) {
            repeated = repeated == 0 ? std::abs(other - date) : repeated;
        } else if (in_work > 0.3) {
            is_within_any = is_within_any || covers(range, own);
        }
        if (range.heads_entry && std::exchange(is_first, false)) {
            near.add("lines", 1 + std::min(std::abs(history.line_of_date(other) - history.line_of_date(date)), 8));
            near.add("work", in_work);
            near.add("covers_it", covers(own, range));
            near.add("within_it", covers(range, own));
            near.add("same_start", own.start.date == range.start.date);
            near.add("months_apart", months_between(own, range) + 0.5);
            near.add("same_slot", slot_of(history.zones, history.zones.tokens.dates[date].first) ==
                                      slot_of(history.zones, history.zones.tokens.dates[other].first));
        }
    }
    near.add("repeated", repeated);
    near.add("within_any", is_within_any);
    features.add(step < 0 ? FeatureName("earlier_date") : FeatureName("later_date"), near);
}

/// How near the names of one kind stand, and whether other dates stand nearer to them.
Features nearness_features(const History& history, const Mass& names, const Mass& dates, int date) {
    const Tokens& tokens = history.zones.tokens;
    const Range own = tokens.dates[date];
    const int line = tokens[own.first].at.line;
    Features features;
    features.add("on_line", names.between(tokens.of_line(line).first, tokens.of_line(line).end));
    for (const int step : {-1, 1}) {
        const FeatureName side = step < 0 ? FeatureName("before") : FeatureName("after");
        const Range beside = tokens.of_line(line + step);
        features.add(side, "next_line", names.between(beside.first, beside.end));
        if (const int name = names.nearest(own.first, step); name != none) {
            const int its_line = tokens[name].at.line;
            features.add(side, "lines", 1 + std::min(std::abs(its_line - line), 8));
            features.add(side, "dates_between",
                         step < 0 ? dates.between(name, own.first) : dates.between(own.end, name));
            features.add(side, "has_own_date", its_line != line && history.zones.cv.is_dated(its_line) ? 1 : 0);
        }
    }
    return features;
}

}  // namespace

Features date_features(const History& history, int date) {
    const Zones& zones = history.zones;
    const DateRange& range = history.range(date);
    const Range words = zones.tokens.dates[date];
    const int number = history.line_of_date(date);
    const Range line = zones.tokens.of_line(number);
    Features features;
    features.add("tagged", zones.mean(words, Label::dates));
    features.add("tagged_as_study", zones.mean(words, Label::study_dates));
    features.add("optional", zones.mean(words, Hint::optional));
    features.add("shape", FeatureName(name_of(range.shape)));
    features.add("heads_entry", range.heads_entry);
    features.add("in_work_history", range.in_work_history);
    features.add("season", range.is_season);
    features.add("order_ambiguous", range.order_ambiguous);
    features.add("date_wraps", range.ranges.size() > 1);
    if (range.start.date) {
        features.add("precision", FeatureName(name_of(precision_of(*range.start.date))));
        if (range.end && range.end->date) {
            features.add("years", range.end->date->year - range.start.date->year + 0.5);
            features.add("mixed_precision", precision_of(*range.end->date) != precision_of(*range.start.date));
        }
    }
    features.add("before", mark_features(zones.tokens[words.first].before));
    features.add("after", mark_features(zones.tokens[words.end - 1].after));
    if (words.first > line.first) {
        features.add("previous", word_features(zones.tokens[words.first - 1]));
    }
    if (words.end < line.end) {
        features.add("next", word_features(zones.tokens[words.end]));
    }
    features.add("line", zones[number].brief);
    features.add("line_classes", class_features(classes_in(zones.tokens, line)));
    features.add("line_score", zones[number].zone[Label::work]);
    features.add("line_education", zones[number].zone[Label::education]);
    features.add(section_features(zones, number));
    add_neighbour(features, history, date, -1);
    add_neighbour(features, history, date, 1);
    return features;
}

void score_dates(History& history, Scorer& scorer) {
    const Zones& zones = history.zones;
    const int count = static_cast<int>(zones.tokens.dates.size());
    Mass entry_dates;
    std::map<std::size_t, std::pair<double, double>> slots;
    for (int date = 0; date < count; ++date) {
        const double in_work = zones[history.line_of_date(date)].zone[Label::work];
        if (const Range words = zones.tokens.dates[date]; !words.empty()) {
            entry_dates.add(words.first, history.range(date).heads_entry ? std::max(in_work, 0.5) : in_work / 2);
            auto& [sum, members] = slots[slot_of(zones, words.first)];
            sum += in_work;
            ++members;
        }
    }
    std::vector<std::pair<Label, Mass>> names;
    for (const Label label : {Label::title, Label::employer, Label::school, Label::degree}) {
        names.emplace_back(label, mass_of(history, label));
    }
    history.dates.assign(count, 0);
    for (int date = 0; date < count; ++date) {
        if (zones.tokens.dates[date].empty()) {
            continue;
        }
        const int number = history.line_of_date(date);
        Features features = date_features(history, date);
        features.start_from(zones.mean(zones.tokens.dates[date], Label::dates));
        for (const auto& [label, mass] : names) {
            features.add(FeatureName(name_of(label)), nearness_features(history, mass, entry_dates, date));
        }
        for (const int step : {-1, 1}) {
            const FeatureName side = step < 0 ? FeatureName("above") : FeatureName("below");
            features.add(side, zones[number + step].brief);
            features.add(side, "work", zones[number + step].zone[Label::work]);
            features.add(step < 0 ? FeatureName("above_has") : FeatureName("below_has"),
                         class_features(classes_in(zones.tokens, zones.tokens.of_line(number + step))));
        }
        const auto [sum, members] = slots.at(slot_of(zones, zones.tokens.dates[date].first));
        features.add("same_slot", members < 2 ? 0 : 0.01 + (sum - zones[number].zone[Label::work]) / (members - 1));
        history.dates[date] = scorer.probability({Stage::dates, Label::work}, features, date);
    }
}

}  // namespace rolecall::builtin
