// The applicant's name: the spans that may be anybody's, weighed against each other and the contact details.
#pragma once

#include <vector>

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

/// Only those that may be the applicant's: not a sender's, an agency's or a referee's, and no banner.
std::vector<Span> score_names(const Zones& zones, const std::vector<Span>& spans, Scorer& scorer);

struct NameChoice {
    const Span* name = nullptr;
    const Span* rival = nullptr;  ///< The likeliest that is another name, and no other spelling of this one.
};

NameChoice choose_name(const Zones& zones, const std::vector<Span>& names);

}  // namespace rolecall::builtin
