#include "lexicon/vocabulary.hpp"

#include <algorithm>
#include <cstring>

#include "lexicon/table.hpp"

namespace rolecall {
namespace {

constexpr std::size_t shortest_ending = 2;
constexpr std::size_t longest_ending = 18;
constexpr std::size_t shortest_stem = 3;

Meaning meaning_in(std::string_view bytes) {
    Meaning meaning;
    if (!bytes.empty()) {
        std::memcpy(&meaning, bytes.data(), sizeof meaning);
    }
    return meaning;
}

}  // namespace

Meaning meaning_of(std::string_view folded) {
    return meaning_in(lexicon::look_up(lexicon::Shelf::phrases, folded));
}

Terms terms_by_ending(std::string_view word) {
    const std::size_t most = std::min(longest_ending, word.size() - std::min(word.size(), shortest_stem));
    for (std::size_t length = most; length >= shortest_ending; --length) {
        const auto found = lexicon::look_up(lexicon::Shelf::endings, word.substr(word.size() - length));
        if (!found.empty()) {
            return meaning_in(found).terms;
        }
    }
    return {};
}

}  // namespace rolecall
