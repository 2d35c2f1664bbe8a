// A person's corrections to a record. What they accept goes straight to an HR database, so a correction is refused
// whole unless every value in it is sound, and nothing derived from a value outlives a change to it.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "record/cited_lists.hpp"
#include "record/record.hpp"
#include "refdata/lookup.hpp"
#include "store/edits.hpp"

namespace rolecall {

/// Unset leaves the value as it is.
template <class Value>
using NewValue = std::optional<Value>;

/// As typed; empty for none.
using Typed = NewValue<std::string>;

struct LinkChoice {
    Typed id{};                ///< Empty says that no entry fits.
    bool keeps_alias = false;  ///< The role's spelling is to mean that entry from now on.

    bool operator==(const LinkChoice&) const = default;
};

struct RoleCorrection {
    std::optional<int> index{};  ///< Among the record's roles. Unset adds a role.
    bool remove = false;
    Typed employer{};
    Typed employer_via{};
    Typed title{};
    Typed location{};
    Typed description{};
    Typed start{};  ///< May be a whole range, which gives the end too.
    Typed end{};    ///< Words such as "Present" make the role current.
    NewValue<bool> is_current{};
    NewValue<EmploymentType> employment_type{};
    LinkChoice organisation{};
    LinkChoice occupation{};
    std::optional<int> first_line{};  ///< With `last_line`, the lines of the CV that are now the role's evidence.
    std::optional<int> last_line{};
    std::optional<int> heading_line{};  ///< Where the employer is named, if apart from those lines.
    Typed seniority{};

    bool operator==(const RoleCorrection&) const = default;
};

struct PersonCorrection {
    Typed name{};
    Typed email{};
    Typed phone{};
    Typed location{};
    NewValue<std::vector<std::string>> links{};

    bool operator==(const PersonCorrection&) const = default;
};

struct TypedEducation {
    std::string institution{};
    std::string degree{};
    std::string start{};
    std::string end{};
    std::optional<int> level{};  ///< Without it, or the field, that follows from the degree.
    std::string field{};
    std::vector<int> lines{};
};

/// By the name of a team's own field, its value or a list's items. None clears it.
using TypedFields = std::map<std::string, std::vector<std::string>>;

struct Correction {
    PersonCorrection person{};
    std::vector<RoleCorrection> roles{};
    NewValue<std::vector<TypedEducation>> education{};
    NewValue<std::vector<std::string>> skills{};
    bool confirmed = false;  ///< The person has heard the doubts, and stands by the values.
    std::map<std::string, std::vector<ListEntry>, std::less<>> lists{};  ///< Those of the `cited_lists` to replace.
    TypedFields custom{};
};

struct Problem {
    std::string field;  ///< A JSON pointer into the correction, such as /roles/0/start.
    std::string message;
};

struct Alias {
    ReferenceKind kind{};
    std::string id;
    std::string text;
};

/// What a correction needs of the reference data.
struct Linker {
    std::function<std::optional<Candidate>(ReferenceKind, const std::string& id)> find;
    std::function<void(Record&)> relink;
};

/// `record` and `aliases` count only where there is no problem and no doubt.
struct Corrected {
    Record record;
    std::vector<Problem> problems{};
    std::vector<Problem> warnings{};  ///< Unlikely but possible, and not confirmed.
    std::vector<Alias> aliases{};
    RoleOrigins origins{};
};

/// A record that awaited review still does. `lines` are the CV's, and may be empty unless some are cited.
Corrected correct(const Record& record, const Correction& correction, const std::vector<Line>& lines,
                  const Linker& linker);

/// Whether no flag but those with these codes keeps the record from being accepted.
bool is_held_only_by(const Record& record, const std::vector<std::string>& codes);

/// Readies a record for acceptance: it no longer says that it waits.
void close_review(Record& record);

}  // namespace rolecall
