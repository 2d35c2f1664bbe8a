// Whether a candidate's newer CV may take an older one's place without a person's say.
#pragma once

#include <string>
#include <vector>

#include "store/store.hpp"

namespace rolecall {

/// A role, as far as it takes to know it again in another CV and to count its months.
struct Post {
    std::string names{};  ///< The folded employer and title.
    std::string start{};
    std::string end{};
    bool is_current = false;

    bool operator==(const Post&) const = default;
};

/// How much of a career a CV covers.
struct Extent {
    std::vector<Post> posts{};  ///< The CV's own roles that have a start.
    bool has_contact = false;
    bool has_education = false;
    bool is_one_picture = false;

    bool operator==(const Extent&) const = default;
};

Extent extent_of(const Record& record);

/// People do trim their CVs, so one loss is not enough, unless it is the latest job or the CV is a single picture.
bool seems_part_of(const Extent& newer, const Extent& older);

/// The flags that the newer record is to have. They name the older by its id alone, as they outlive its erasure.
std::vector<Flag> succession_flags(const Record& newer, const Record& older, const std::vector<ReviewEntry>& reviews);

}  // namespace rolecall
