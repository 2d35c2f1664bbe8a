// A cited role, with each quote found in the lines cited for it. What is not found there stays empty, and is a fault.
#pragma once

#include <optional>

#include "record/checks/check_flags.hpp"
#include "record/checks/cv_text.hpp"
#include "record/submission.hpp"

namespace rolecall {

struct GroundedRole {
    int index = 0;  ///< In the submission.
    Lines lines{};
    Lines heading{};  ///< Empty unless a name was found there.
    TextLocation employer{};
    TextLocation employer_via{};
    TextLocation title{};
    TextLocation location{};
    std::optional<DateRange> dates{};

    bool cites(int line) const { return lines.holds(line) || heading.holds(line); }

    /// Its names and dates, in order: what makes it this role and no other.
    TextLocation anchors() const;
    /// Those, and its place.
    TextLocation heads() const;
    /// From the first to the last anchor within `lines`; all of them where it has none.
    Lines head_lines() const;
};

GroundedRole ground_role(const Submission& submission, int index, const CvText& cv, CheckFlags& check_flags);

}  // namespace rolecall
