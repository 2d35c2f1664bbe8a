// A cited role, with each quote found in the lines cited for it. What is not found there stays empty, and is a fault.
#pragma once

#include <optional>

#include "record/checks/cv_text.hpp"
#include "record/checks/findings.hpp"
#include "record/submission.hpp"

namespace rolecall {

struct GroundedRole {
    int index = 0;  ///< In the submission.
    Lines lines{};
    Lines heading{};  ///< Empty unless a name was found there.
    Spot employer{};
    Spot employer_via{};
    Spot title{};
    Spot location{};
    std::optional<DateRange> dates{};
    bool has_unread_date = false;  ///< Its quoted dates stand in its lines, in a shape that code cannot read.

    bool cites(int line) const { return lines.holds(line) || heading.holds(line); }

    /// Its names and dates: what makes it this role and no other.
    std::vector<Spot> anchors() const;
    /// Those, and its place.
    Spot heads() const;
};

GroundedRole ground_role(const CitedRole& cited, int index, const CvText& cv, Findings& findings);

}  // namespace rolecall
