#include "refdata/similarity.hpp"

#include <algorithm>

#include "refdata/organisation_name.hpp"

namespace rolecall::refdata {
namespace {

/// 1 for equal spellings, less for each typo, and 0 beyond what a typist would do to a text of that length.
double spelling_similarity(std::string_view a, std::string_view b) {
    const std::size_t length = std::max(a.size(), b.size());
    const std::size_t most = std::min<std::size_t>(length / 4, 3);
    const std::size_t edits = edit_distance(a, b, most);
    return edits > most ? 0 : 1 - static_cast<double>(edits) / static_cast<double>(length);
}

double word_similarity(std::string_view a, std::string_view b) {
    const double shared = static_cast<double>(std::min(a.size(), b.size()));
    const bool is_start = (shared >= 2 || a == b) && (a.starts_with(b) || b.starts_with(a));
    if (is_start) {
        return shared / static_cast<double>(std::max(a.size(), b.size()));
    }
    // One letter makes another word of a short one: "pump" and "puma".
    const double similarity = spelling_similarity(a, b);
    return similarity > 0.8 ? similarity : 0;
}

/// The first word is usually the brand; "group" or "India" tells little.
double word_weight(WordSpan words, std::size_t at) {
    if (organisation_words().has(words[at]) || places().has(words[at])) {
        return at == 0 ? 0.6 : 0.25;
    }
    return at == 0 ? 2 : 1;
}

/// The share of `words` that `others` has too.
double coverage(WordSpan words, WordSpan others) {
    double found = 0;
    double total = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        double best = 0;
        for (const auto& other : others) {
            best = std::max(best, word_similarity(words[at], other));
        }
        const double weight = word_weight(words, at);
        found += best * best * weight;
        total += weight;
    }
    return found / total;
}

/// Where one key opens the other, whatever the spaces: "Cockroach" and "cockroachdb".
double opening_similarity(std::string_view a, std::string_view b) {
    const auto shared = static_cast<double>(std::min(a.size(), b.size()));
    const bool opens = shared >= 4 && (a.starts_with(b) || b.starts_with(a));
    return opens ? 0.35 + 0.5 * shared / static_cast<double>(std::max(a.size(), b.size())) : 0;
}

/// Where the short name is the long one's initials, or has a letter more or less: "JPL" or "HPE".
double initials_similarity(WordSpan long_name, WordSpan short_name) {
    if (short_name.size() != 1 || short_name.front().size() > 8) {
        return 0;
    }
    const auto initials = initials_of(long_name);
    const std::string& letters = short_name.front();
    if (letters == initials) {
        return initials.size() > 2 ? 0.7 : 0.5;
    }
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(letters, initials).in1 - letters.begin());
    return shared >= 2 && shared + 1 >= letters.size() ? 0.4 : 0;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t most) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    const std::size_t gap = std::max(a.size(), b.size()) - std::min(a.size(), b.size());
    if (a.empty() || b.empty() || gap > most) {
        return std::min(gap, most + 1);
    }
    if (most == 0) {
        return 1;
    }
    // With so few edits allowed, trying each kind in turn is quicker than filling a table.
    std::size_t rest = std::min({edit_distance(a.substr(1), b.substr(1), most - 1),
                                 edit_distance(a.substr(1), b, most - 1), edit_distance(a, b.substr(1), most - 1)});
    if (a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0]) {
        rest = std::min(rest, edit_distance(a.substr(2), b.substr(2), most - 1));
    }
    return rest + 1;
}

Similarity similarity(WordSpan query, WordSpan name) {
    if (query.empty() || name.empty()) {
        return {};
    }
    const auto query_key = joined(query, "");
    const auto name_key = joined(name, "");
    if (query_key == name_key) {
        return {1};
    }
    const double of_query = coverage(query, name);
    const double of_name = coverage(name, query);
    const auto* by_words = std::ranges::find_first_of(query, name) == query.end() ? "similar_words" : "shared_words";
    const double overlap = 0.92 * (0.45 * of_query + 0.55 * of_name);
    return std::max(
        {Similarity{0.97 * spelling_similarity(query_key, name_key), "typo"},
         Similarity{overlap, std::ranges::is_permutation(query, name) ? "word_order" : by_words},
         Similarity{opening_similarity(query_key, name_key), "same_start"},
         Similarity{std::max(initials_similarity(query, name), initials_similarity(name, query)), "acronym"}},
        [](const Similarity& a, const Similarity& b) { return a.score < b.score; });
}

}  // namespace rolecall::refdata
