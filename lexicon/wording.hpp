#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "lexicon/vocabulary.hpp"

namespace rolecall {

/// A text's words, and the phrases of the vocabulary among them. Places count words, from 0.
class Wording {
public:
    Wording() = default;
    explicit Wording(std::string_view text);

    const std::vector<Word>& words() const { return words_; }
    std::size_t size() const { return words_.size(); }

    /// The words in the longest phrase that starts at a place, or that ends just before it; 0 if there is none.
    std::size_t length_at(std::size_t place, const Terms& terms) const;
    std::size_t length_before(std::size_t place, const Terms& terms) const;
    /// Of every phrase that holds the word at this place.
    const Terms& terms_at(std::size_t place) const { return covering_[place]; }
    /// Whether a phrase holds the word at this place.
    bool covers(std::size_t place, const Terms& terms) const;
    /// Whether one phrase holds this word and the one before it.
    bool joins(std::size_t place, const Terms& terms) const;
    /// What stands between a word of `text` and the one before it; at `size()`, what follows the last.
    std::string_view gap_before(std::string_view text, std::size_t place) const;
    bool is_known(std::size_t place) const {
        return !covering_[place].empty() && !covering_[place].has(WordTerm::doer);
    }

    bool has(const Terms& terms) const { return all_.has(terms); }
    bool is(const Terms& terms) const { return size() > 0 && length_at(0, terms) == size(); }
    bool starts_with(const Terms& terms) const { return length_at(0, terms) > 0; }
    bool ends_with(const Terms& terms) const { return length_before(size(), terms) > 0; }
    bool consists_of(const Terms& terms) const;

private:
    struct Phrase {
        std::size_t first = 0;
        std::size_t length = 0;
        Terms terms;
    };

    void add(const Phrase& phrase);

    std::vector<Word> words_;
    std::vector<Phrase> phrases_;  ///< By `first`, then by `length`.
    std::vector<Terms> covering_;
    Terms all_;
};

}  // namespace rolecall
