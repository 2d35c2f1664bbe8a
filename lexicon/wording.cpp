#include "lexicon/wording.hpp"

#include <algorithm>
#include <string>

namespace rolecall {
namespace {

constexpr std::size_t longest_phrase = 8;

}  // namespace

Wording::Wording(std::string_view text) : words_(words_of(text)), covering_(words_.size()) {
    for (std::size_t first = 0; first < size(); ++first) {
        std::string phrase = words_[first].folded;
        Meaning meaning = meaning_of(phrase);
        add({first, 1, meaning.terms.empty() ? terms_by_ending(phrase) : meaning.terms});
        for (std::size_t next = first + 1; meaning.goes_on && next < size(); ++next) {
            meaning = meaning_of(phrase.append(" ").append(words_[next].folded));
            add({first, next - first + 1, meaning.terms});
        }
    }
}

void Wording::add(const Phrase& phrase) {
    if (phrase.terms.empty()) {
        return;
    }
    phrases_.push_back(phrase);
    all_.add(phrase.terms);
    for (std::size_t place = phrase.first; place < phrase.first + phrase.length; ++place) {
        covering_[place].add(phrase.terms);
    }
}

std::size_t Wording::length_at(std::size_t place, const Terms& terms) const {
    std::size_t length = 0;
    if (covers(place, terms)) {
        for (auto phrase = std::ranges::lower_bound(phrases_, place, {}, &Phrase::first);
             phrase != phrases_.end() && phrase->first == place; ++phrase) {
            length = phrase->terms.has(terms) ? phrase->length : length;
        }
    }
    return length;
}

std::size_t Wording::length_before(std::size_t place, const Terms& terms) const {
    if (place == 0 || !covers(place - 1, terms)) {
        return 0;
    }
    for (auto phrase = std::ranges::lower_bound(phrases_, place - std::min(place, longest_phrase), {}, &Phrase::first);
         phrase != phrases_.end() && phrase->first < place; ++phrase) {
        if (phrase->first + phrase->length == place && phrase->terms.has(terms)) {
            return phrase->length;
        }
    }
    return 0;
}

bool Wording::covers(std::size_t place, const Terms& terms) const {
    return place < size() && covering_[place].has(terms);
}

bool Wording::joins(std::size_t place, const Terms& terms) const {
    for (std::size_t back = 1; back <= std::min(place, longest_phrase); ++back) {
        if (length_at(place - back, terms) > back) {
            return true;
        }
    }
    return false;
}

std::string_view Wording::gap_before(std::string_view text, std::size_t place) const {
    const std::size_t begin = place == 0 ? 0 : words_[place - 1].end;
    return text.substr(begin, (place < size() ? words_[place].begin : text.size()) - begin);
}

bool Wording::consists_of(const Terms& terms) const {
    return size() > 0 && std::ranges::all_of(covering_, [&](const Terms& own) { return own.has(terms); });
}

}  // namespace rolecall
