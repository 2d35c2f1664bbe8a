#include "search/match.hpp"

#include <algorithm>
#include <cmath>

#include "search/scoring.hpp"
#include "search/screening.hpp"
#include "store/search_index.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

/// Scoring loads a record, so in a large workspace only those that the index favours are scored.
constexpr std::size_t fewest_scored = 500;

void quote_lines(Store& store, Match& match) {
    const auto lines = cv_lines(store, match.stored.record);
    for (auto& reason : match.reasons) {
        if (auto& citation = reason.citation;
            citation && citation->line && *citation->line >= 1 && *citation->line <= static_cast<int>(lines.size())) {
            citation->text = lines[*citation->line - 1].text;
        }
    }
}

Phrases product_terms(const std::vector<Target>& targets) {
    Phrases terms;
    for (const auto& target : targets) {
        terms.push_back(phrase_of(target.product));
        for (const auto& word : target.words) {
            terms.push_back(phrase_of(word.product));
        }
    }
    std::erase(terms, "");
    return terms;
}

Career stored_career(Store& store, std::int64_t key, const Record& record, const Phrases& products) {
    Career career = career_of(record, indexed_work_lines(store.database(), key));
    const auto has_product = [&](const WorkLine& line) { return holds(line.phrase, products); };
    if (std::ranges::any_of(career.lines, has_product)) {
        const auto lines = cv_lines(store, record);
        for (const auto& line : career.lines) {
            if (has_product(line) && line.number <= static_cast<int>(lines.size())) {
                career.written[line.number] = lines[line.number - 1].text;
            }
        }
    }
    return career;
}

}  // namespace

Shortlist match(Store& store, Reference& reference, const MatchRequest& request) {
    check_requirements(request.requirements);
    auto targets = targets_of(request.requirements, reference);
    const auto stored_keys = keys_where(store, "standing != ''");
    const auto ranked_keys = request.all ? stored_keys : keys_where(store, "standing = 'accepted'");
    const auto stored = static_cast<std::size_t>(std::ranges::count(stored_keys, true));
    Shortlist shortlist{.requirements = request.requirements,
                        .ranked = static_cast<std::size_t>(std::ranges::count(ranked_keys, true))};
    shortlist.left_out = stored - std::min(stored, shortlist.ranked);

    Keys keys = best_keys(screen(store, targets), ranked_keys, std::max(fewest_scored, request.limit));
    std::ranges::sort(keys);
    const Phrases products = product_terms(targets);
    auto& matches = shortlist.matches;
    for (const auto key : keys) {
        if (auto record = record_at(store, key)) {
            auto reasons = reasons_for(stored_career(store, key, record->record, products), targets);
            double sum = 0;
            for (const auto& reason : reasons) {
                sum += reason.points;
            }
            matches.push_back({std::move(*record), std::round(100 * sum) / 100, std::move(reasons)});
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    matches.resize(std::min(matches.size(), request.limit));
    for (auto& each : matches) {
        quote_lines(store, each);
    }
    return shortlist;
}

}  // namespace rolecall::search
