#include "refdata/term_index.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "refdata/job_title.hpp"
#include "refdata/title_translation.hpp"

namespace rolecall::refdata {
namespace {

constexpr std::size_t shortlist_size = 50;
constexpr double least_name_cosine = 0.2;

float squared_length(const TermName& name, const TermVocabulary& vocabulary) {
    float squares = 0;
    for (const WordId word : name.words) {
        squares += vocabulary.rarity(word) * vocabulary.rarity(word);
    }
    return squares;
}

bool names_leader(const TermQuery& query) {
    return std::ranges::any_of(query,
                               [](const QueryWord& word) { return word.emphasis > 0.5 && is_leader(word.text); });
}

}  // namespace

TermIndex::TermIndex(Catalogue& catalogue, ReferenceKind kind) : kind_(kind), list_(load_terms(catalogue, kind)) {
    post_words();
    std::vector<std::size_t> terms_by_word(postings_.size());
    std::ranges::transform(postings_, terms_by_word.begin(), std::ranges::size);
    list_.vocabulary.weigh(terms_by_word, list_.terms.size());
    measure_strengths();
    for (const auto& term : list_.terms) {
        priors_.push_back(describe(term));
    }
}

void TermIndex::post_words() {
    postings_.resize(list_.vocabulary.size());
    for (std::uint32_t at = 0; at < list_.terms.size(); ++at) {
        const auto& names = list_.terms[at].names;
        for (const auto& name : names) {
            for (const WordId word : name.words) {
                auto& postings = postings_[word];
                if (postings.empty() || postings.back().term != at) {
                    postings.push_back({at});
                }
                postings.back().share += 1 / static_cast<float>(names.size());
            }
        }
    }
    for (auto& postings : postings_) {
        for (auto& posting : postings) {
            posting.share = std::sqrt(posting.share);
        }
    }
}

void TermIndex::measure_strengths() {
    std::vector<std::size_t> cursors(postings_.size());
    for (std::uint32_t at = 0; at < list_.terms.size(); ++at) {
        for (const auto& name : list_.terms[at].names) {
            const float length = std::sqrt(squared_length(name, list_.vocabulary));
            for (const WordId word : name.words) {
                cursors[word] += postings_[word][cursors[word]].term == at ? 0 : 1;
                float& strength = postings_[word][cursors[word]].strength;
                strength = std::max(strength, list_.vocabulary.rarity(word) / length);
            }
        }
    }
}

TermFeatures TermIndex::describe(const ListedTerm& term) const {
    const auto count = [&](NameSource source) {
        return static_cast<double>(std::ranges::count(term.names, source, &TermName::source));
    };
    double words = 0;
    double commonness = 0;
    for (const auto& name : term.names) {
        for (const WordId word : name.source == NameSource::main ? name.words : std::span<const WordId>()) {
            ++words;
            commonness += std::log(postings_[word].size());
        }
    }
    return {.main_commonness = commonness / std::max(words, 1.0),
            .main_words = std::log1p(words / std::max(count(NameSource::main), 1.0)),
            .everyday_titles = std::log1p(count(NameSource::everyday)),
            .has_aliases = count(NameSource::alias) > 0,
            .is_own = term.list == List::own};
}

/// One query against the index.
class TermIndex::Search {
public:
    Search(const TermIndex& index, const TermQuery& query, bool leads)
        : index_(index),
          leads_(leads),
          vocabulary_(index.list_.vocabulary),
          query_(vocabulary_.with_compounds_split(query)),
          nearest_(vocabulary_.size()),
          hits_(query_.size() * index.priors_.size()),
          bounds_(index.priors_.size()) {
        float squares = 0;
        for (std::size_t at = 0; at < query_.size(); ++at) {
            const auto& similar =
                similar_.emplace_back(vocabulary_.similar_to(query_, at, index.kind_ == ReferenceKind::titles));
            weights_.push_back(static_cast<float>(query_[at].emphasis) * similar.rarity * std::max(similar.best, 0.7F));
            squares += weights_.back() * weights_.back();
        }
        for (std::size_t at = 0; at < query_.size(); ++at) {
            weights_[at] /= std::sqrt(squares);
            gather_hits(at);
        }
    }

    void add_best(std::size_t size, std::vector<RankedTerm>& ranked) const {
        std::vector<std::pair<double, std::size_t>> promising;
        for (std::size_t term = 0; term < bounds_.size(); ++term) {
            if (bounds_[term] > 0) {
                const TermFeatures& prior = index_.priors_[term];
                promising.emplace_back(-bounds_[term] - 0.15 * prior.everyday_titles - (prior.has_aliases ? 0.1 : 0) -
                                           (prior.is_own ? 0.3 : 0),
                                       term);
            }
        }
        if (promising.size() > size) {
            std::ranges::nth_element(promising, promising.begin() + static_cast<std::ptrdiff_t>(size));
            promising.resize(size);
        }
        for (const auto& [bound, term] : promising) {
            TermFeatures features = index_.priors_[term];
            features.is_above = index_.list_.terms[term].leads && !leads_;
            features.is_below = !index_.list_.terms[term].leads && leads_;
            compare_words(term, features);
            compare_names(index_.list_.terms[term], features);
            if (features.cosine >= least_name_cosine) {
                ranked.push_back({index_.list_.terms[term].row, features, score_of(features)});
            }
        }
    }

private:
    /// The best that a term has for one word of the query.
    struct Hit {
        float similarity = 0;
        float share = 0;
        float strength = 0;
    };
    struct Overlap {
        double cosine = 0;
        double covered = 0;
    };

    void gather_hits(std::size_t at) {
        for (const WordId word : similar_[at].words) {
            const float similarity = similar_[at].similarity[word];
            nearest_[word] = std::max(nearest_[word], similarity);
            for (const Posting& posting : index_.postings_[word]) {
                Hit& hit = hits_[at * bounds_.size() + posting.term];
                const float before = hit.strength + hit.share;
                hit = {std::max(hit.similarity, similarity), std::max(hit.share, similarity * posting.share),
                       std::max(hit.strength, similarity * posting.strength)};
                bounds_[posting.term] += weights_[at] * (hit.strength + hit.share - before);
            }
        }
    }

    void compare_words(std::size_t term, TermFeatures& features) const {
        double says = 0;
        for (std::size_t at = 0; at < query_.size(); ++at) {
            const Hit& hit = hits_[at * bounds_.size() + term];
            const double weight = weights_[at] * weights_[at];
            features.query_covered += weight * hit.similarity;
            const double say = query_[at].emphasis * (query_[at].is_role ? 0.5 : 1);
            says += say;
            features.explained += say * hit.similarity * hit.similarity;
            features.typical += weight * hit.share;
            features.log_typical += weight * std::log(0.1 + hit.share);
            if (query_[at].is_role) {
                features.role_typical = std::max(features.role_typical, query_[at].emphasis * hit.share);
            }
        }
        features.explained /= says;
    }

    Overlap overlap_with(const TermName& name) const {
        float covered = 0;
        for (const WordId word : name.words) {
            covered += nearest_[word] * vocabulary_.rarity(word) * vocabulary_.rarity(word);
        }
        if (covered == 0) {
            return {};
        }
        float product = 0;
        for (std::size_t at = 0; at < query_.size(); ++at) {
            const SimilarWords& similar = similar_[at];
            float most = 0;
            for (const WordId word : name.words) {
                most = std::max(most, similar.similarity[word] * std::min(vocabulary_.rarity(word), similar.rarity));
            }
            product += weights_[at] * most;
        }
        // Several words of the query may stand for one of the name, which counts only once.
        const float squares = squared_length(name, vocabulary_);
        return {std::min(product, std::sqrt(covered)) / std::sqrt(squares), covered / squares};
    }

    void compare_names(const ListedTerm& term, TermFeatures& features) const {
        double cubes = 0;
        for (const auto& name : term.names) {
            const auto [cosine, covered] = overlap_with(name);
            if (cosine > features.cosine) {
                features.cosine = cosine;
                features.name_covered = covered;
            }
            if (name.source == NameSource::everyday) {
                features.everyday_cosine = std::max(features.everyday_cosine, cosine);
                features.everyday_within = std::max(features.everyday_within, covered > 0.98 ? cosine : 0);
            } else {
                cubes += cosine * cosine * cosine;
            }
            if (name.source == NameSource::main) {
                features.main_cosine = std::max(features.main_cosine, cosine);
                features.main_covered = std::max(features.main_covered, covered);
            }
        }
        features.support = std::log1p(cubes);
    }

    const TermIndex& index_;
    bool leads_;
    const TermVocabulary& vocabulary_;
    TermQuery query_;
    std::vector<SimilarWords> similar_;
    std::vector<float> weights_;  ///< Of the query's words, at unit length.
    std::vector<float> nearest_;  ///< For each word of the vocabulary, its highest similarity to one of the query.
    std::vector<Hit> hits_;       ///< For each word of the query and each term.
    std::vector<float> bounds_;   ///< For each term, a quick estimate that makes the shortlist.
};

std::vector<RankedTerm> TermIndex::shortlist(std::string_view query, std::size_t limit) const {
    const std::size_t size = std::max(limit, shortlist_size);
    std::vector<RankedTerm> ranked;
    const bool is_title = kind_ == ReferenceKind::titles;
    const TermQuery written = is_title ? title_query(query) : skill_query(query);
    const TermQuery english = list_.is_english ? title_query(in_english(query)) : TermQuery();
    const bool leads = is_title && (names_leader(written) || names_leader(english));
    Search(*this, written, leads).add_best(size, ranked);
    if (!english.empty()) {
        Search(*this, english, leads).add_best(size, ranked);
    }
    std::ranges::sort(ranked, {}, [](const RankedTerm& term) { return std::pair(-term.score, term.entry); });
    std::set<RowId> seen;
    std::erase_if(ranked, [&](const RankedTerm& term) { return !seen.insert(term.entry).second; });
    return ranked;
}

std::vector<Found> TermIndex::nearest(std::string_view query, std::size_t limit) const {
    const auto ranked = shortlist(query, limit);
    const bool has_occupation = kind_ == ReferenceKind::titles && names_work(query);
    std::vector<Found> found;
    for (std::size_t at = 0; at < std::min(limit, ranked.size()); ++at) {
        const auto& [entry, features, score] = ranked[at];
        const bool has_same_words = features.cosine > 0.999 && features.everyday_cosine < features.cosine;
        found.push_back({entry, has_same_words || features.main_cosine > 0.999 ? "same_words" : "similar_words",
                         features.cosine, has_occupation ? probability_of(ranked, at) : 0});
    }
    return found;
}

}  // namespace rolecall::refdata
