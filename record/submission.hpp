// What a reader hands in: line numbers and quotes, never stored values. Code finds each quote and copies the CV's text.
// Lines count from 1. Empty text, and line 0, mean "none".
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "record/cited_lists.hpp"
#include "record/record.hpp"

namespace rolecall {

/// A quote is a run of whole words, which may wrap over lines.
struct CitedRole {
    int first_line = 0;  ///< The entry, description included. Two roles share lines only if both stand on them.
    int last_line = 0;
    int heading_line = 0;  ///< Where the employer is named above several titles; outside the entry's own lines.
    std::string employer{};
    std::string employer_via{};
    std::string title{};
    std::string location{};
    std::string start{};  ///< As written: a DateRange's `start.text`.
    std::string end{};    ///< As written: a date, or the words for an open end.
    EmploymentType employment_type = EmploymentType::unknown;
    std::string organisation_id{};  ///< Only to choose among a lookup's candidates; a sure match is linked by code.
    std::string occupation_id{};
    std::optional<double> confidence{};
    int dates_line = 0;    ///< Where the layout has put its dates, if outside the entry's own lines.
    std::string period{};  ///< A model's reading of the dates; see record/checks/period.hpp.
};

BOOST_DEFINE_ENUM_CLASS(EntryKind, employer_block, career_break, project, education, other)

/// A dated entry of the work history that is not a role.
struct OtherEntry {
    int line = 0;  ///< Of its dates.
    EntryKind kind = EntryKind::other;
};

struct CitedEducation {
    std::string institution{};
    std::string degree{};
    int dates_line = 0;
};

/// An entry of one of the `cited_lists`: `{12, {{"name", "Deutsch"}, {"level", "B2"}}}`.
struct CitedEntry {
    int line = 0;  ///< Where its first quote starts. The others stand on that line or close by.
    Parts quotes{};
};

struct CitedPerson {
    std::string name{};
    std::string email{};
    std::string phone{};
    std::string location{};
    std::vector<std::string> links{};
    std::optional<double> confidence{};
};

/// Something that a person should look at. It sends the record to review.
struct ReaderFlag {
    int line = 0;
    std::string reason{};  ///< A sentence for the reviewer.
    std::string rule{};
    std::optional<int> role{};  ///< Among the submission's, where the line may belong to several.
};

/// The rule of a model's doubt that a second model can lift.
inline constexpr std::string_view model_unsure = "unsure";

/// OCR has `text` on a line, where the page shows `image`.
struct Misreading {
    int line = 0;
    std::string text{};
    std::string image{};
};

struct Submission {
    bool is_cv = true;
    CitedPerson person{};
    std::vector<CitedRole> roles{};
    std::vector<OtherEntry> not_roles{};
    std::vector<CitedEducation> education{};
    std::vector<std::string> skills{};
    std::vector<ReaderFlag> doubts{};
    std::vector<Misreading> misreadings{};

    // Confidences are calibrated probabilities of being right. They and weak points come from the built-in
    // reader alone: a model's schema has no place for them.
    std::optional<double> confidence{};
    std::vector<ReaderFlag> weak_points{};  ///< Where to look, if the confidence turns out too low.

    std::map<std::string, std::vector<CitedEntry>, std::less<>> lists{};  ///< By the list's name.
    std::vector<CustomField> fields{};  ///< The team's own, which the session sets and no reader does.
};

}  // namespace rolecall
