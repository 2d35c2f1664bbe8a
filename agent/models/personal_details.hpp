// What in a CV names or reaches a person. Finding too much costs little, as every placeholder is turned back.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "documents/document.hpp"
#include "record/submission.hpp"

namespace rolecall::claude {

/// Where one text is of two kinds, the later one names it.
BOOST_DEFINE_ENUM_CLASS(DetailKind, text, name, link, linkedin, address, phone, birth, email)

struct Detail {
    DetailKind kind{};
    std::string text;
};

struct PersonalDetails {
    std::vector<std::string> name_words{};  ///< Folded. Withheld wherever they stand.
    std::vector<std::string> particles{};   ///< "van", "de", initials: withheld only beside one of those.
    std::vector<Detail> details{};          ///< Referees' as well as the applicant's.
};

/// Empty where `person` has no name to look for.
std::optional<PersonalDetails> find_personal_details(const Document& document, const CitedPerson& person,
                                                     std::string_view path);

}  // namespace rolecall::claude
