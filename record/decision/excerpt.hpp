#pragma once

#include <set>
#include <string>

#include "record/decision/dispute.hpp"

namespace rolecall {

/// What a third reading is shown: which lines are in question, and those lines among their neighbours. It holds no
/// reader's answer, and nothing that tells who raised what.
struct Excerpt {
    std::string text;
    std::set<int> pages;
};

Excerpt excerpt_for(const Dispute& dispute, const CvEvidence& evidence);

}  // namespace rolecall
