// What in a CV names or reaches a person. Finding too much costs little, as every placeholder is turned back.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "documents/document.hpp"
#include "record/outline/outline.hpp"
#include "record/submission.hpp"

namespace rolecall::claude {

/// Where one text is of two kinds, the later one names it.
BOOST_DEFINE_ENUM_CLASS(DetailKind, text, name, link, linkedin, address, phone, email, personal)

struct Detail {
    DetailKind kind{};
    std::string text;
};

/// A detail that is withheld where it stands. Its text, "Indian" or "37", may mean something else on another line.
struct PlacedDetail {
    TextRange at;
    DetailKind kind{};
};

struct NameWords {
    using Set = std::set<std::string, std::less<>>;

    Set words{};       ///< Folded.
    Set long_words{};  ///< Of those, the ones that are also withheld inside other words.
    Set particles{};   ///< "van", "de", initials: withheld only beside one of the words.
};

struct SourceLine {
    std::string text;
    bool names_career = false;  ///< It heads a job or a course, or lists skills.
    std::vector<PlacedDetail> withheld{};
    std::vector<TextRange> dates{};  ///< Its ranges, which stay readable whatever else they look like.
};

struct PersonalDetails {
    NameWords likely_names{};  ///< Withheld wherever they stand.
    NameWords all_names{};     ///< With those that may be a firm's or a skill's: not withheld where `names_career`.
    std::vector<Detail> details{};  ///< Withheld wherever they stand; other people's too.
    std::vector<SourceLine> lines{};
};

/// Empty where `person` has no name to look for.
std::optional<PersonalDetails> find_personal_details(const Document& document, const CitedPerson& person,
                                                     std::string_view path);

}  // namespace rolecall::claude
