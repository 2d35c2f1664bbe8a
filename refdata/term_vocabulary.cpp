#include "refdata/term_vocabulary.hpp"

#include <algorithm>
#include <cmath>

#include "refdata/similarity.hpp"

namespace rolecall::refdata {
namespace {

constexpr std::size_t shortest_root = 4;
constexpr std::size_t longest_compound = 60;
constexpr double rarity_power = 0.8;
constexpr double related_similarity = 0.7;

/// Each once, with a space before and after the word.
std::vector<std::uint32_t> trigrams_of(const std::string& word) {
    std::vector<std::uint32_t> trigrams;
    std::uint32_t window = ' ';
    for (const unsigned char letter : word + ' ') {
        window = (window << 8U | letter) & 0xFFFFFFU;
        if (window > 0xFFFFU && std::ranges::find(trigrams, window) == trigrams.end()) {
            trigrams.push_back(window);
        }
    }
    return trigrams;
}

double share(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

/// Of two stems that share trigrams: another ending, a part of a compound, or a typing error.
double stem_similarity(const std::string& query, const std::string& word, double trigram_cosine, bool is_known) {
    double similarity = trigram_cosine >= 0.3 ? 0.8 * trigram_cosine : 0;
    const auto [shorter, longer] = std::minmax({query.size(), word.size()});
    const auto root = static_cast<std::size_t>(std::ranges::mismatch(query, word).in1 - query.begin());
    if (const double common = share(2 * root, shorter + longer); root >= shortest_root && common >= 0.5) {
        similarity = std::max(similarity, 0.8 * common);
    }
    if (shorter >= shortest_root && longer >= shorter + 3 &&
        (root == shorter || query.ends_with(word) || word.ends_with(query))) {
        similarity = std::max(similarity, (is_known ? 0.6 : 0.85) * std::sqrt(share(shorter, longer)));
    }
    if (!is_known && query.size() >= shortest_root && root > 0) {
        const std::size_t most = query.size() >= 8 ? 2 : 1;
        if (const std::size_t edits = edit_distance(query, word, most); edits <= most) {
            similarity = std::max(similarity, 1 - share(edits, query.size()));
        }
    }
    return similarity;
}

}  // namespace

WordId TermVocabulary::add(const std::string& stem) {
    const auto [found, is_new] = ids_.try_emplace(stem, static_cast<WordId>(stems_.size()));
    if (is_new) {
        stems_.push_back({stem});
    }
    return found->second;
}

std::optional<WordId> TermVocabulary::find(const std::string& stem) const {
    const auto found = ids_.find(stem);
    return found == ids_.end() || rarity(found->second) == 0 ? std::nullopt : std::optional(found->second);
}

void TermVocabulary::weigh(const std::vector<std::size_t>& entries_by_word, std::size_t entries) {
    const auto inverse_frequency = [&](std::size_t count, double power) {
        return static_cast<float>(std::pow(std::log(1 + share(entries, count)), power));
    };
    unknown_rarity_ = 0.6F * inverse_frequency(1, rarity_power);
    for (WordId id = 0; id < stems_.size(); ++id) {
        if (entries_by_word[id] > 0) {
            stems_[id].rarity = inverse_frequency(entries_by_word[id], rarity_power);
            for (const auto trigram : trigrams_of(stem(id))) {
                trigrams_[trigram].words.push_back(id);
            }
        }
    }
    for (auto& [key, trigram] : trigrams_) {
        std::size_t count = 0;
        for (const WordId id : trigram.words) {
            count += entries_by_word[id];
        }
        trigram.square = inverse_frequency(count, 2 * rarity_power);
        for (const WordId id : trigram.words) {
            stems_[id].trigram_squares += trigram.square;
        }
    }
}

/// A letter or two may link a compound's parts: "Verkauf-s-leiter", "Kunde-n-berater".
std::optional<std::string> TermVocabulary::known_modifier(const std::string& opening) const {
    for (const std::string_view link : {"", "n", "en"}) {
        if (opening.ends_with(link)) {
            auto modifier = stem_of(opening.substr(0, opening.size() - link.size()));
            if (modifier.size() >= shortest_root && ids_.contains(modifier)) {
                return modifier;
            }
        }
    }
    return std::nullopt;
}

Words TermVocabulary::parts_of(const std::string& stem) const {
    std::string modifier;
    std::string head;
    for (std::size_t at = shortest_root; stem.size() <= longest_compound && at + shortest_root < stem.size(); ++at) {
        auto tail = stem.substr(at);
        if (!ids_.contains(tail)) {
            continue;
        }
        if (auto known = known_modifier(stem.substr(0, at))) {
            modifier = std::move(*known);
            head = std::move(tail);
            break;
        }
        // A short word ends many others by chance.
        if (head.empty() && tail.size() > shortest_root + 1) {
            modifier = stem_of(stem.substr(0, at));
            head = std::move(tail);
        }
    }
    if (modifier.empty()) {
        return {stem};
    }
    Words parts = parts_of(modifier);
    std::ranges::move(parts_of(head), std::back_inserter(parts));
    return parts;
}

TermQuery TermVocabulary::with_compounds_split(const TermQuery& query) const {
    TermQuery split;
    for (const auto& word : query) {
        const Words parts = find(word.stem) ? Words{word.stem} : parts_of(word.stem);
        for (const auto& part : parts) {
            if (std::ranges::count(split, part, &QueryWord::stem) == 0) {
                split.push_back({parts.size() == 1 ? word.text : part, part, word.emphasis, word.is_role});
            }
        }
    }
    return split;
}

void TermVocabulary::add_similar(std::optional<WordId> word, double similarity, SimilarWords& similar) const {
    const auto value = static_cast<float>(similarity);
    if (!word || value <= similar.similarity[*word]) {
        return;
    }
    if (similar.similarity[*word] == 0) {
        similar.words.push_back(*word);
    }
    similar.similarity[*word] = value;
    if (value > similar.best) {
        similar.best = value;
        similar.rarity = rarity(*word);
    }
}

void TermVocabulary::add_lookalikes(const std::string& stem, SimilarWords& similar) const {
    std::vector<float> products(stems_.size());
    std::vector<WordId> touched;
    float squares = 0;
    for (const auto key : trigrams_of(stem)) {
        const auto found = trigrams_.find(key);
        if (found == trigrams_.end()) {
            continue;
        }
        const float square = found->second.square;
        squares += square;
        for (const WordId id : found->second.words) {
            if (products[id] == 0) {
                touched.push_back(id);
            }
            products[id] += square;
        }
    }
    const bool is_known = similar.best == 1;
    const float least_cosine = is_known ? 0.25F : 0.1F;
    for (const WordId id : touched) {
        if (const float cosine = products[id] / std::sqrt(squares * stems_[id].trigram_squares);
            cosine >= least_cosine) {
            add_similar(id, stem_similarity(stem, stems_[id].text, cosine, is_known), similar);
        }
    }
}

SimilarWords TermVocabulary::similar_to(const TermQuery& query, std::size_t at, bool with_related_words) const {
    constexpr Glossary related(MatchList::related_word);
    const QueryWord& word = query[at];
    SimilarWords similar{.similarity = std::vector<float>(stems_.size()), .rarity = unknown_rarity_};
    add_similar(find(word.stem), 1, similar);
    // "Front end" is "frontend".
    if (at > 0) {
        add_similar(find(stem_of(query[at - 1].text + word.text)), 1, similar);
    }
    if (at + 1 < query.size()) {
        add_similar(find(stem_of(word.text + query[at + 1].text)), 1, similar);
    }
    add_lookalikes(word.stem, similar);
    if (with_related_words) {
        for (const auto& other : related.alike(related.has(word.text) ? word.text : word.stem)) {
            add_similar(find(stem_of(other)), related_similarity, similar);
        }
    }
    return similar;
}

}  // namespace rolecall::refdata
