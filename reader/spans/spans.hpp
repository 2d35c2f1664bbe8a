// The fourth stage: every run of words that could be a name, and how likely it is to be exactly that name.
#pragma once

#include <string>
#include <vector>

#include "reader/spans/words.hpp"

namespace rolecall::builtin {

struct Span {
    Label label{};
    Range head{};
    Range tail{};  ///< On the next line, where the name wraps.
    double first_pass = 0;
    double probability = 0;
    double word_score = 0;  ///< The mean over its words.
    bool is_best = false;   ///< No likelier span of its kind overlaps it.
    Features features{};    ///< Kept for the second pass, where the span is likely enough to have one.

    int end() const { return tail.empty() ? head.end : tail.end; }
    bool overlaps(const Span& other) const {
        return head.overlaps(other.head) || head.overlaps(other.tail) || tail.overlaps(other.head) ||
               tail.overlaps(other.tail);
    }
};

/// In order of their first words.
std::vector<Span> score_spans(const Zones& zones, const WordScores& words, Scorer& scorer);

/// Again, knowing the first scores of each span's rivals, its neighbours and its peers in the other entries.
void rescore_spans(const Zones& zones, std::vector<Span>& spans, Scorer& scorer);

/// Null where there is none of that kind.
const Span* likeliest_span(const std::vector<Span>& spans, Label label);

/// As the CV spells it, with the bracket that closes it or the stop of an abbreviation.
std::string text_of(const Zones& zones, const Span& span);

/// Its folded words.
std::string key_of(const Tokens& tokens, const Span& span);

}  // namespace rolecall::builtin
