#include "reader/training/tagger_data.hpp"

#include <algorithm>

#include "reader/spans/tagging.hpp"

namespace rolecall::training {
namespace {

using builtin::Hint;
using Hints = std::array<std::int16_t, builtin::hint_count>;

/// The mention of one of a role's names that stands nearest to its dates.
const MarkedSpan* nearest_mark(const MarkedCv& cv, const MarkedSpan& dates, std::string_view kind) {
    const MarkedSpan* nearest = nullptr;
    const auto distance = [&](const MarkedSpan& mark) {
        return std::abs(mark.ranges.front().line - dates.ranges.front().line);
    };
    for (const MarkedSpan& mark : cv.marks) {
        if (mark.kind == kind && std::ranges::count(mark.numbers, dates.numbers.front()) > 0 &&
            (nearest == nullptr || distance(mark) < distance(*nearest))) {
            nearest = &mark;
        }
    }
    return nearest;
}

/// `latest_role` is the number on the last mark of a role before this word.
Hints hints_of(const MarkedCv& cv, const MarkedSpan* mark, bool opens, int& latest_role) {
    Hints hints;
    hints.fill(-1);
    const auto set = [&](Hint hint, bool value) { hints[static_cast<std::size_t>(hint)] = value ? 1 : 0; };
    const auto label = mark == nullptr ? std::nullopt : label_of_mark(mark->kind);
    const bool is_of_role = label && *label <= Label::dates;
    const bool is_new = is_of_role && opens && std::ranges::count(mark->numbers, latest_role) == 0;
    set(Hint::opens_role, is_new);
    if (is_of_role) {
        latest_role = is_new ? mark->numbers.front() : latest_role;
        set(Hint::optional, cv.is_optional(*mark));
    }
    if (label == Label::dates) {
        const MarkedSpan* title = nearest_mark(cv, *mark, "T");
        const MarkedSpan* employer = nearest_mark(cv, *mark, "E");
        set(Hint::title_before, title != nullptr && title < mark);
        set(Hint::title_after, title != nullptr && title > mark);
        set(Hint::employer_before, employer != nullptr && employer < mark);
        set(Hint::employer_after, employer != nullptr && employer > mark);
        set(Hint::employer_shared, employer != nullptr && employer->numbers.size() > 1);
    }
    return hints;
}

}  // namespace

void TaggerData::add(const Example& example) {
    const builtin::Zones& zones = example.analysis->zones;
    const int count = zones.tokens.size();
    std::unordered_map<const MarkedSpan*, builtin::Range> extents;
    for (int index = 0; index < count; ++index) {
        extents.try_emplace(example.mark_at(index), builtin::Range{index}).first->second.end = index + 1;
    }
    const auto& tags = example.cv.tags;
    cvs_.push_back({count, example.fold, tags.contains("counted") ? 1 : 0, tags.contains("written") ? 0 : 1});
    int latest_role = 0;
    for (int index = 0; const auto& input : tagger_inputs(zones.cv, zones.tokens, {0, count})) {
        for (const auto& [key, value] : input.features.all()) {
            const auto [column, is_new] = column_of_.try_emplace(key, keys_.size());
            if (is_new) {
                keys_.push_back(key);
                std::ranges::copy(builtin::feature_names->at(key) + '\n', std::back_inserter(names_));
            }
            columns_.push_back(column->second);
            values_.push_back(value);
        }
        const MarkedSpan* mark = example.mark_at(index);
        const auto label = mark == nullptr ? std::nullopt : label_of_mark(mark->kind);
        const auto [first, end] = extents.at(mark);
        const int true_class = label ? class_of(*label, index == first, index + 1 == end) : 0;
        words_.push_back({static_cast<std::int16_t>(input.features.all().size()),
                          static_cast<std::int16_t>(input.opens_line), static_cast<std::int16_t>(input.opens_segment),
                          static_cast<std::int16_t>(true_class),
                          hints_of(example.cv, mark, index == first, latest_role)});
        vectors_.push_back(input.vector);
        ++index;
    }
}

}  // namespace rolecall::training
