// Apart from the look-ups, as the compiler of their table needs it too.
#include "lexicon/vocabulary.hpp"

namespace rolecall {

Terms::Terms(std::initializer_list<Term> terms) {
    for (const auto term : terms) {
        bits_.set(term.bit);
    }
}

}  // namespace rolecall
