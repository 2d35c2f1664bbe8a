// Settles a dispute. The third reader is the strongest and was asked about just these lines, so it must be one of the
// two: a value stands if the third reading has it, and so has one of the others.
#pragma once

#include <set>
#include <vector>

#include "record/decision/dispute.hpp"

namespace rolecall {

struct Vote {
    Submission submission;       ///< The first reading, with what was settled otherwise.
    std::vector<Flag> flags{};   ///< What stays open, with every reading of it, and notes of what was settled.
    std::set<int> read_alike{};  ///< The roles that both models read letter for letter alike.
    bool is_person_read_alike = false;
};

/// Without a third reading, all of the dispute stays open.
Vote vote_on(const Dispute& dispute, const CvEvidence& evidence);

}  // namespace rolecall
