// What rolecall makes of one CV. docs/record.md describes each field.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/enum_names.hpp"
#include "base/money.hpp"
#include "documents/document.hpp"
#include "record/flag.hpp"
#include "record/partial_date.hpp"

namespace rolecall {

inline constexpr int record_schema_version = 1;

BOOST_DEFINE_ENUM_CLASS(Status, accepted, needs_review, failed)
BOOST_DEFINE_ENUM_CLASS(EmploymentType, unknown, full_time, part_time, contract, internship, freelance, volunteer)
BOOST_DEFINE_ENUM_CLASS(Origin, cv, enrichment, both)
BOOST_DEFINE_ENUM_CLASS(Chooser, code, model, person)
BOOST_DEFINE_ENUM_CLASS(FieldType, text, number, date, boolean, list)

using Text = std::optional<std::string>;

inline Text unless_empty(const std::string& text) {
    return text.empty() ? Text() : text;
}

/// An entry of the reference data that a role is linked to.
struct Link {
    std::string id;
    std::string name;
    std::string list{};
    Chooser chosen_by = Chooser::code;
    Text code{};  ///< An occupation's ISCO-08 or SOC code.

    bool operator==(const Link&) const = default;
};

/// The likeliest occupation of a role that has no link. A suggestion, and never a link.
struct NearestOccupation {
    std::string id;
    std::string name;
    Text code{};
    double score = 0;
    std::string list{};

    bool operator==(const NearestOccupation&) const = default;
};

/// A cited line.
struct Evidence {
    int line = 0;  ///< From 1, as `parse` numbers it.
    int page = 1;
    std::optional<Box> box{};

    bool operator==(const Evidence&) const = default;
};

struct Role {
    Text employer{};
    Text employer_via{};
    Text title{};
    Text seniority{};
    EmploymentType employment_type = EmploymentType::unknown;
    Text location{};
    std::optional<PartialDate> start{};
    std::optional<PartialDate> end{};
    bool is_current = false;
    bool date_order_ambiguous = false;
    Text dates_written{};
    Text description{};
    std::string raw{};
    Text heading{};  ///< The employer's heading, where that stands apart from `raw`.
    std::vector<Evidence> evidence{};
    std::optional<Link> organisation{};
    std::optional<Link> occupation{};
    Origin origin = Origin::cv;
    Text employer_domain{};                       ///< From enrichment.
    std::vector<std::string> enriched_fields{};   ///< Fields whose value came from enrichment.
    std::vector<std::string> corrected_fields{};  ///< Fields that a person set.
    std::optional<double> confidence{};
    std::optional<NearestOccupation> nearest_occupation{};

    bool operator==(const Role&) const = default;
};

struct Person {
    Text name{};
    Text email{};
    Text phone{};
    Text location{};
    std::vector<std::string> links{};

    bool operator==(const Person&) const = default;
};

struct Education {
    Text institution{};
    Text degree{};
    std::optional<PartialDate> start{};
    std::optional<PartialDate> end{};
    std::optional<int> level{};  ///< ISCED 2011. `settle` derives it and the field from the degree.
    Text field{};
    std::vector<int> lines{};  ///< From 1, as `parse` numbers them. Here and below, none for what a reviewer typed.
    std::vector<std::string> corrected_fields{};  ///< "level" or "field", where a person set it.

    bool operator==(const Education&) const = default;
};

struct Skill {
    std::string name;
    Text id{};
    bool listed = true;                       ///< False for one that only a role's description has.
    std::vector<std::string> also_written{};  ///< Its other names in the descriptions.
    std::vector<int> roles{};                 ///< Those that mention it. `settle` derives these and the next two.
    std::optional<int> months{};              ///< Unset where no dated role mentions it.
    Text last_used{};                         ///< YYYY-MM, or YYYY.
    std::vector<int> lines{};

    bool operator==(const Skill&) const = default;
};

/// A certificate or a licence.
struct Certification {
    std::string name;
    Text issuer{};
    std::optional<PartialDate> date{};
    std::vector<int> lines{};

    bool operator==(const Certification&) const = default;
};

struct Language {
    std::string name;
    Text code{};  ///< ISO 639.
    Text level{};
    std::vector<int> lines{};

    bool operator==(const Language&) const = default;
};

/// One of a team's own fields, as its config declares it.
struct CustomField {
    std::string name;
    std::string description{};
    FieldType type = FieldType::text;
};

/// What a CV says for such a field.
struct CustomValue {
    FieldType type = FieldType::text;
    /// Nothing, where the CV does not say or no model read it. A date is text, in ISO 8601.
    std::variant<std::monostate, std::string, double, bool, std::vector<std::string>> value{};
    Text quote{};  ///< The CV's words for it.
    std::vector<int> lines{};

    bool operator==(const CustomValue&) const = default;
};

/// Whole months in which no role surely ran.
struct Gap {
    PartialDate from;
    PartialDate to;
    int months = 0;

    bool operator==(const Gap&) const = default;
};

struct Experience {
    int months = 0;
    int months_min = 0;
    int months_max = 0;
    PartialDate as_of{};
    std::vector<Gap> gaps{};

    bool operator==(const Experience&) const = default;
};

struct Source {
    std::string path;
    Text route{};
    std::optional<int> pages{};
    Text external_id{};                       ///< The team's own candidate id.
    std::vector<std::string> external_ids{};  ///< Every id under which these bytes came.

    bool operator==(const Source&) const = default;
};

struct Run {
    std::string trace_id;
    std::string reader{};  ///< "built-in", or the model's id.
    std::string prompt_version{};
    Cost cost = 0;

    bool operator==(const Run&) const = default;
};

struct Record {
    std::string id;  ///< SHA-256 of the file's bytes.
    Source source{};
    Status status = Status::failed;
    std::vector<Flag> flags{};
    Person person{};
    std::vector<Role> roles{};
    std::vector<Education> education{};
    std::vector<Skill> skills{};
    Experience experience{};
    std::string reference_version{};
    Run run{};
    std::optional<double> confidence{};  ///< That the person and all the roles are right, where that was measured.
    std::vector<Certification> certifications{};
    std::vector<Language> languages{};
    std::map<std::string, CustomValue> custom{};  ///< Every field that was declared when the CV was read.
    std::vector<std::string> removed_skills{};    ///< By a reviewer, so that relinking does not find them again.

    bool operator==(const Record&) const = default;
};

/// The status that these flags call for.
Status status_of(const std::vector<Flag>& flags);

/// Derives what follows from the rest, after any change to a record: the roles' order (newest first, with the flags
/// following their roles), the experience as of `experience.as_of`, each skill's use, each degree's level and field,
/// the notes on what is missing, and the status.
void settle(Record& record);

}  // namespace rolecall
