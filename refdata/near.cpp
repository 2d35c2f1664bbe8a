#include "refdata/near.hpp"

#include <algorithm>
#include <set>

#include "refdata/organisation_name.hpp"
#include "refdata/similarity.hpp"
#include "refdata/word_index.hpp"

namespace rolecall::refdata {
namespace {

constexpr std::size_t most_words = 10;
constexpr std::size_t most_corrections = 12;
constexpr double least_near_similarity = 0.3;
constexpr double least_of_best = 0.5;
/// A word that this many names hold is taken to be spelled as meant.
constexpr std::int64_t established_word = 100;

/// A word of the query, and what it may have been meant for.
struct SearchWord {
    std::size_t position = 0;
    Words spellings{};
    std::int64_t frequency = 0;
};

/// Gathers names worth scoring, by probes whose cost does not grow with the list.
class Search {
public:
    Search(Catalogue& catalogue, std::size_t limit)
        : catalogue_(catalogue), breadth_(static_cast<int>(std::min<std::size_t>(limit, 500)) + 11) {}

    /// The whole name, as written or corrected.
    void by_name(const std::string& key) { is_found_ = by_key(key) || is_found_; }

    /// Names within the query, and names that it opens.
    void by_parts(WordSpan words) {
        const auto key = joined(words, "");
        add(catalogue_.names_starting(ReferenceKind::organisations, key, breadth_ / 3));
        for (std::size_t from = 0; from < words.size(); ++from) {
            for (std::size_t count = 1; from + count <= words.size(); ++count) {
                by_key(joined(words.subspan(from, count), ""));
            }
        }
        for (std::size_t size = 4; size < std::min<std::size_t>(words.front().size(), 24); ++size) {
            by_key(key.substr(0, size));
        }
        if (words.front().size() <= 4) {
            add(catalogue_.names_starting(ReferenceKind::organisations, words.front(), 3));
        }
    }

    void by_initials(WordSpan words) {
        if (words.size() == 1 && words.front().size() <= 8) {
            add(names_with_initials(catalogue_, words.front(), breadth_ / 3));
        } else if (const auto initials = initials_of(words); !initials.empty()) {
            by_key(initials);
            add(catalogue_.names_starting(ReferenceKind::organisations, initials.substr(0, 2), 3));
        }
    }

    /// All the words, then without the commonest while too few names have them.
    void by_words(WordSpan words) {
        auto terms = known_terms(words);
        std::ranges::stable_sort(terms, {}, &SearchWord::frequency);
        std::vector<Words> groups(terms.size());
        std::ranges::transform(terms, groups.begin(), &SearchWord::spellings);
        for (; !groups.empty(); groups.pop_back()) {
            if (add(names_with_words(catalogue_, groups, breadth_)) >= breadth_ / 4 || is_found_) {
                return;
            }
        }
        // The rarest word may be the one that the list's name lacks.
        const auto first = std::ranges::min_element(terms, {}, &SearchWord::position);
        if (first != terms.begin()) {
            add(names_with_words(catalogue_, {first->spellings}, breadth_ / 2));
        }
    }

    std::vector<Filed> found() && { return std::move(found_); }

private:
    bool by_key(const std::string& key) {
        return !key.empty() && keys_.insert(key).second &&
               add(catalogue_.names_keyed(ReferenceKind::organisations, key, breadth_)) > 0;
    }

    std::vector<SearchWord> known_terms(WordSpan words) {
        std::vector<SearchWord> terms;
        for (std::size_t at = 0; at < words.size(); ++at) {
            SearchWord term{.position = at, .frequency = word_frequency(catalogue_, words[at])};
            if (!is_found_ && term.frequency < established_word) {
                correct(words, term);
            }
            term.spellings.push_back(words[at]);
            if (term.frequency > 0 && organisation_words().label(words[at]) != "article") {
                terms.push_back(std::move(term));
            }
        }
        return terms;
    }

    /// A typo may make another real word, so a rare word is tried for the whole name too.
    void correct(WordSpan words, SearchWord& term) {
        const bool is_unknown = term.frequency == 0;
        Words corrected(words.begin(), words.end());
        for (const auto& spelling : similar_words(catalogue_, words[term.position])) {
            corrected[term.position] = spelling;
            by_name(joined(corrected, ""));
            if (is_unknown && term.spellings.size() < most_corrections) {
                term.spellings.push_back(spelling);
                term.frequency += word_frequency(catalogue_, spelling);
            }
        }
    }

    std::ptrdiff_t add(std::vector<Filed> names) {
        std::ranges::move(names, std::back_inserter(found_));
        return std::ssize(names);
    }

    Catalogue& catalogue_;
    int breadth_;
    bool is_found_ = false;  ///< If so, the search goes no further afield.
    std::set<std::string> keys_;
    std::vector<Filed> found_;
};

struct Scored {
    Similarity similarity;
    RowId entry = 0;
};

Similarity score(const OrganisationName& query, const std::string& domain, const Filed& name) {
    Similarity found = name.type == NameType::domain ? Similarity{name.words == domain ? 1.0 : 0.0}
                                                     : similarity(query.words, parted(name.words));
    if (found.matched_by.empty()) {
        const auto written = organisation_name(name.text);
        found.matched_by = forms_conflict(query, written) ? "other_legal_form" : name_of(name.type);
        found.score *= written.forms == query.forms ? 1.02 : 1;
    } else if (name.type == NameType::search_term) {
        return {};
    }
    found.score *= name.list == List::own ? 1.05 : 1;
    found.score *= is_hint(name.type) ? 0.9 : 1;
    return found;
}

}  // namespace

std::vector<Found> near_organisations(Catalogue& catalogue, std::string_view query, std::size_t limit) {
    auto name = organisation_name(query);
    const auto domain = domain_of(query);
    Search search(catalogue, limit);
    search.by_name(joined(name.words, ""));
    search.by_name(domain);
    if (query.find("://") != std::string_view::npos || query.starts_with("www.")) {
        name = organisation_name(domain);
    }
    if (name.words.empty()) {
        return {};
    }
    const auto words = WordSpan(name.words).first(std::min(name.words.size(), most_words));
    search.by_words(words);
    search.by_parts(words);
    search.by_initials(words);

    std::vector<Scored> scored;
    std::set<std::pair<RowId, std::string>> seen;
    for (const auto& each : std::move(search).found()) {
        if (seen.emplace(each.entry, each.text + each.words).second) {
            scored.push_back({score(name, domain, each), each.entry});
        }
    }
    std::ranges::stable_sort(scored, std::greater(), [](const Scored& each) { return each.similarity.score; });
    std::vector<Found> found;
    for (const auto& [similarity, entry] : scored) {
        if (found.size() < limit &&
            similarity.score >= std::max(least_near_similarity, least_of_best * scored.front().similarity.score) &&
            std::ranges::find(found, entry, &Found::entry) == found.end()) {
            found.push_back({entry, similarity.matched_by, similarity.score});
        }
    }
    return found;
}

}  // namespace rolecall::refdata
