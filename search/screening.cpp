#include "search/screening.hpp"

#include <algorithm>
#include <cmath>

#include "store/search_terms.hpp"

namespace rolecall::search {
namespace {

constexpr Scope in_work{"text_terms", "headline work"};
constexpr Scope in_headline{"text_terms", "headline"};
constexpr Scope in_titles{"field_terms", "current_title past_title"};

/// By key, from 0 to 1.
using Shares = std::vector<float>;

Keys united(const Keys& a, const Keys& b) {
    Keys both;
    std::ranges::set_union(a, b, std::back_inserter(both));
    return both;
}

void raise_to(Shares& shares, const Keys& keys, float least) {
    for (const auto key : keys) {
        if (const auto at = static_cast<std::size_t>(key); at < shares.size()) {
            shares[at] = std::max(shares[at], least);
        }
    }
}

Shares coverage(const std::vector<WeightedWord>& words, const std::vector<Keys>& holders, std::size_t size) {
    double all = 0;
    for (const auto& word : words) {
        all += word.weight;
    }
    Shares shares(size);
    for (std::size_t index = 0; index < words.size() && all > 0; ++index) {
        const auto share = static_cast<float>(words[index].weight / all);
        for (const auto key : holders[index]) {
            if (const auto at = static_cast<std::size_t>(key); at < size) {
                shares[at] += share;
            }
        }
    }
    return shares;
}

Shares screen_title(Store& store, Target& title, std::size_t size) {
    std::vector<Keys> holders;
    for (auto& word : title.words) {
        holders.push_back(
            united(records_with(store, in_titles, word.forms), records_with(store, in_headline, word.forms)));
        // A word that no title has, such as "caring", may be no part of the trade's name.
        word.weight *= holders.back().empty() ? 1.5 : std::sqrt(1 + rarity(holders.back().size(), size));
    }
    Shares shares = coverage(title.words, holders, size);
    std::ranges::transform(shares, shares.begin(), [](float share) { return share * share; });
    const auto certainty = static_cast<float>(title.certainty);
    raise_to(shares, records_with(store, in_work, title.names), 0.4F);
    for (const auto& [key, share] : {std::pair(group_key(title.code, 4), 0.6F), {title.id, 1.0F}}) {
        // An empty key's term is the one that stands between any two titles.
        if (!key.empty()) {
            raise_to(shares, records_with(store, in_titles, {key_term(key)}), share * certainty);
        }
    }
    raise_to(shares, records_with(store, in_titles, title.names), 1);
    return shares;
}

Keys holders_of(Store& store, const Target& target) {
    Phrases phrases = target.names;
    const auto kind = target.requirement.kind;
    if (kind == RequirementKind::degree) {
        phrases.clear();
        for (int level = target.least; level <= highest_degree_level; ++level) {
            phrases.push_back(key_term(std::to_string(level)));
        }
        return records_with(store, {"field_terms", "education"}, phrases);
    }
    if (kind == RequirementKind::certificate && !target.words.empty()) {
        phrases = target.words.front().forms;
    }
    const Keys in_text = records_with(store, in_work, phrases);
    if (!target.id.empty()) {
        phrases.push_back(key_term(target.id));
    }
    return united(in_text, records_with(store, {"field_terms", name_of(kind)}, phrases));
}

void add_points(std::vector<float>& estimates, const Shares& shares, double out_of) {
    std::ranges::transform(estimates, shares, estimates.begin(),
                           [&](float sum, float share) { return sum + static_cast<float>(out_of) * share; });
}

/// A description is mostly words of any job. The trade's own are those that its likeliest CVs have more often than
/// the rest do, which is relevance feedback.
void screen_keywords(Store& store, Target& keywords, std::vector<float>& estimates) {
    constexpr std::size_t fewest_examples = 10;
    constexpr std::size_t records_to_an_example = 50;
    const std::size_t size = estimates.size();
    std::vector<Keys> holders;
    for (auto& word : keywords.words) {
        holders.push_back(records_with(store, in_work, word.forms));
        word.weight = holders.back().empty() ? 0 : rarity(holders.back().size(), size);
    }
    auto first_estimates = estimates;
    add_points(first_estimates, coverage(keywords.words, holders, size), keywords.out_of);
    const Keys examples =
        best_keys(first_estimates, std::vector(size, true), fewest_examples + size / records_to_an_example);
    std::vector<bool> is_example(size);
    for (const auto key : examples) {
        is_example[static_cast<std::size_t>(key)] = true;
    }
    for (std::size_t index = 0; index < holders.size(); ++index) {
        const auto held =
            std::ranges::count_if(holders[index], [&](std::size_t key) { return key < size && is_example[key]; });
        const double usual = static_cast<double>(holders[index].size()) / static_cast<double>(size);
        const double in_trade = (static_cast<double>(held) + usual) / static_cast<double>(examples.size() + 1);
        keywords.words[index].weight = usual > 0 ? std::sqrt(in_trade) * std::max(0.1, std::log(in_trade / usual)) : 0;
    }
    add_points(estimates, coverage(keywords.words, holders, size), keywords.out_of);
}

}  // namespace

std::vector<float> screen(Store& store, std::vector<Target>& targets) {
    std::vector<float> estimates(key_limit(store));
    for (auto& target : targets) {
        const auto kind = target.requirement.kind;
        if (kind == RequirementKind::title) {
            add_points(estimates, screen_title(store, target, estimates.size()), target.out_of);
        } else if (kind != RequirementKind::years && kind != RequirementKind::keywords) {
            Shares shares(estimates.size());
            raise_to(shares, holders_of(store, target), 1);
            add_points(estimates, shares, target.out_of);
        }
    }
    for (auto& target : targets) {
        if (target.requirement.kind == RequirementKind::keywords) {
            screen_keywords(store, target, estimates);
        }
    }
    return estimates;
}

Keys best_keys(const std::vector<float>& estimates, const std::vector<bool>& among, std::size_t count) {
    Keys keys;
    for (std::size_t key = 1; key < std::min(estimates.size(), among.size()); ++key) {
        if (among[key]) {
            keys.push_back(static_cast<std::int64_t>(key));
        }
    }
    const auto end = keys.begin() + static_cast<std::ptrdiff_t>(std::min(count, keys.size()));
    std::ranges::partial_sort(keys, end, {}, [&](std::size_t key) { return std::pair(-estimates[key], key); });
    keys.erase(end, keys.end());
    return keys;
}

}  // namespace rolecall::search
