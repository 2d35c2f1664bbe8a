#include "reader/doubts/account.hpp"

#include <algorithm>

namespace rolecall::builtin {
namespace {

void add_years(const DateRange& range, std::set<int>& years) {
    constexpr int longest_career = 70;
    const auto [start, end] = values_of(range);
    const int last = std::min<int>(end.year, start.year + longest_career);
    for (int year = start.year; year <= last; ++year) {
        years.insert(year);
    }
}

}  // namespace

Account account_of(const History& history, const std::vector<Entry>& entries) {
    Account account;
    for (const auto& range : history.cv.outline.dates) {
        for (const auto& stretch : range.stretches) {
            account.dated_lines.insert(stretch.line);
        }
    }
    for (const auto& entry : entries) {
        for (const auto* range : entry.anchor.ranges) {
            account.ranges.insert(values_of(*range));
            account.start_years.insert(values_of(*range).first.year);
            add_years(*range, account.years);
        }
        for (std::size_t index = entry.first; index <= entry.last; ++index) {
            const Span& span = history.spans[index];
            account.head_lines.insert({span.at.line, span.last_line});
            for (const auto& word : span.wording.words()) {
                account.name_words.insert(word.folded);
            }
        }
    }
    return account;
}

}  // namespace rolecall::builtin
