// What rolecall makes of one CV. docs/record.md describes each field.
#pragma once

#include <optional>
#include <string>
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

    bool operator==(const Education&) const = default;
};

struct Skill {
    std::string name;
    Text id{};

    bool operator==(const Skill&) const = default;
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

    bool operator==(const Record&) const = default;
};

/// The status that these flags call for.
Status status_of(const std::vector<Flag>& flags);

/// Derives what follows from the rest, after any change to a record: the roles' order (newest first, with the flags
/// following their roles), the experience as of `experience.as_of`, the notes on what is missing, and the status.
void settle(Record& record);

}  // namespace rolecall
