// How likely each run of words that could be a name is to be exactly that name.
#pragma once

#include <string>
#include <vector>

#include "reader/spans/zones.hpp"

namespace rolecall::builtin {

struct Span {
    Label label{};
    Range head{};
    Range tail{};           ///< On the next line, where the name wraps.
    double first_pass = 0;  ///< The tagger's estimate.
    double probability = 0;
    double word_score = 0;  ///< The mean over its words.
    bool is_best = false;   ///< No likelier span of its kind overlaps it.

    int end() const { return tail.empty() ? head.end : tail.end; }
    bool overlaps(const Span& other) const {
        return head.overlaps(other.head) || head.overlaps(other.tail) || tail.overlaps(other.head) ||
               tail.overlaps(other.tail);
    }
};

/// In order of their first words.
std::vector<Span> score_spans(const Zones& zones, Scorer& scorer);

/// Null where there is none of that kind.
const Span* likeliest_span(const std::vector<Span>& spans, Label label);

/// As the CV spells it, with the bracket that closes it or the stop of an abbreviation.
std::string text_of(const Zones& zones, const Span& span);

/// Its folded words.
std::string key_of(const Tokens& tokens, const Span& span);

}  // namespace rolecall::builtin
