#include "reader/doubts/witnesses.hpp"

namespace rolecall::builtin {

bool has_own_title(const History& history, const Entry& entry) {
    const auto title = entry.choice.reading.title;
    return title && history.evidence[*title].title >= strong;
}

bool has_own_employer(const History& history, const Entry& entry) {
    const auto employer = entry.choice.reading.employer;
    if (!employer) {
        return false;
    }
    // "Automotive" is as likely a trade.
    const Span& span = history.spans[*employer];
    const bool is_trade = span.hint == Hint::none &&
                          span.wording.consists_of({WordTerm::organisation, WordTerm::field, WordTerm::joining});
    return history.evidence[*employer].employer >= some_sign && !is_trade;
}

Witnesses witnesses_among(const History& history, const std::vector<const Entry*>& roles) {
    Witnesses witnesses;
    for (const Entry* role : roles) {
        witnesses.titles += has_own_title(history, *role) ? 1 : 0;
        witnesses.employers += has_own_employer(history, *role) ? 1 : 0;
        witnesses.places += role->place ? 1 : 0;
        witnesses.under_unknown_heading += history.section_of(role->first).kind == SectionKind::unknown ? 1 : 0;
        if (const Reading& reading = role->choice.reading; reading.title && reading.employer) {
            ++(*reading.title < *reading.employer ? witnesses.titles_first : witnesses.employers_first);
        }
    }
    return witnesses;
}

}  // namespace rolecall::builtin
