// A CV's roles beside an outside profile of the same person. The CV wins: a profile may only add to it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

/// Text that the profile does not give is empty.
struct ProfileRole {
    std::string employer{};
    std::string title{};
    std::string domain{};
    std::optional<PartialDate> start{};
    std::optional<PartialDate> end{};  ///< Unset does not mean "still there".
    std::string raw{};                 ///< The entry as the provider sent it.
};

struct Profile {
    std::string name;
    std::vector<ProfileRole> roles{};
};

/// Allows for case, accents, order, middle names and a shortened first name.
bool is_same_person(std::string_view one_name, std::string_view other_name);

/// Adds finer dates, domains, flags for conflicts, and the roles that only the profile has. Another person's profile
/// leaves nothing but a note. Call `settle` afterwards.
void reconcile(Record& record, const Profile& profile);

}  // namespace rolecall
