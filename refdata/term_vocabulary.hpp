// The stems of a list of titles or skills, and which of them a query's word resembles.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "refdata/term_query.hpp"

namespace rolecall::refdata {

using WordId = std::uint32_t;

/// Of one word of a query.
struct SimilarWords {
    std::vector<float> similarity;  ///< To each word of the vocabulary, from 0 to 1.
    std::vector<WordId> words{};    ///< Those above 0.
    float best = 0;                 ///< The highest similarity.
    float rarity = 0;               ///< Of the word that has it.
};

class TermVocabulary {
public:
    WordId add(const std::string& stem);
    /// After the last `add`, with the number of entries that have each word.
    void weigh(const std::vector<std::size_t>& entries_by_word, std::size_t entries);

    std::size_t size() const { return stems_.size(); }
    const std::string& stem(WordId word) const { return stems_[word].text; }
    /// Higher, the fewer entries have it. 0 for a compound that was split.
    float rarity(WordId word) const { return stems_[word].rarity; }

    /// Of a compound whose last part is a stem here, such as "elektro" and "monteur". Otherwise the stem itself.
    Words parts_of(const std::string& stem) const;
    TermQuery with_compounds_split(const TermQuery& query) const;

    SimilarWords similar_to(const TermQuery& query, std::size_t at, bool with_related_words) const;

private:
    struct Stem {
        std::string text;
        float rarity = 0;
        float trigram_squares = 0;
    };
    struct Trigram {
        std::vector<WordId> words;
        float square = 0;  ///< Of its weight.
    };

    std::optional<WordId> find(const std::string& stem) const;
    std::optional<std::string> known_modifier(const std::string& opening) const;
    void add_lookalikes(const std::string& stem, SimilarWords& similar) const;
    void add_similar(std::optional<WordId> word, double similarity, SimilarWords& similar) const;

    std::vector<Stem> stems_;
    boost::unordered_flat_map<std::string, WordId> ids_;
    boost::unordered_flat_map<std::uint32_t, Trigram> trigrams_;
    float unknown_rarity_ = 1;
};

}  // namespace rolecall::refdata
