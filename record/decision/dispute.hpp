// What a model's reading has no second vote for, and so what a third reading is asked about.
#pragma once

#include <set>
#include <vector>

#include "record/decision/agreement.hpp"
#include "record/decision/evidence.hpp"

namespace rolecall {

struct Dispute {
    std::vector<int> first_roles{};      ///< The model's roles that are in question.
    std::vector<int> built_in_roles{};   ///< The built-in reader's, less those that back an agreed role.
    std::vector<DateRange> set_aside{};  ///< Dated entries of which only the model is sure that they are no role.
    std::set<int> lines{};               ///< Of all those, and of either reader's other doubts.
    std::vector<const PersonField*> person{};

    bool empty() const { return lines.empty() && person.empty() && first_roles.empty(); }
};

/// The evidence must have a first reading.
Dispute dispute_in(const CvEvidence& evidence);

/// Whether a third reading could get the record accepted.
bool is_worth_settling(const CvEvidence& evidence);

/// Whether the built-in reading would be accepted by itself.
bool is_sure(const Reading& built_in, double min_confidence);

/// A third reading made whole, so that it meets the same checks: its own roles come first, and then the agreed ones.
Submission with_agreed_parts(Submission third, const Dispute& dispute, const CvEvidence& evidence);

}  // namespace rolecall
