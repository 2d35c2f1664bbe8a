// What a job asks for, as a list that a person can read, edit and weigh.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "documents/document.hpp"
#include "refdata/reference.hpp"

namespace rolecall::search {

/// Each kind is one named part of a score.
BOOST_DEFINE_ENUM_CLASS(RequirementKind, title, years, skill, certificate, language, degree, keywords)

inline constexpr std::size_t most_requirements = 100;
inline constexpr std::size_t most_keywords = 80;
inline constexpr int highest_degree_level = 8;
inline constexpr std::size_t longest_job_bytes = 100'000;

struct Requirement {
    RequirementKind kind{};
    /// A name; a number for `years`, and an ISCED level for `degree`; words between spaces for `keywords`.
    std::string value{};
    bool required = true;       ///< Else preferred. It sets the usual weight, and rules nobody out.
    double weight = 0;          ///< Its share of a score is its share of all the weights.
    std::optional<int> line{};  ///< Of the job description.

    bool operator==(const Requirement&) const = default;
};

using Requirements = std::vector<Requirement>;

/// By rules, offline. Throws BadRequest for a text that is too long, or that asks for nothing.
Requirements read_requirements(const Document& job, Reference& reference);
Requirements read_requirements(std::string_view job_text, Reference& reference);

/// For one that is added by hand, and has no weight.
double usual_weight(RequirementKind kind, bool required);

/// Puts the requirements that some reader found in order, drops doubles, adds the text's keywords and sets the usual
/// weights. Throws BadRequest as above.
Requirements completed(Requirements found, const Document& job);

/// The ISCED level that a digit or a degree's name gives.
std::optional<int> degree_level(std::string_view text);

/// Throws BadRequest for a text that is too long.
void check_job_length(const Document& job);

/// Whether the line that it cites gives it. A name may run on into the next line.
bool is_grounded(const Requirement& requirement, const Document& job);

/// A few words for it: "SQL", "3 years", "Bachelor's degree".
std::string label_of(const Requirement& requirement);

/// Throws BadRequest, naming the first requirement that cannot be scored.
void check_requirements(const Requirements& requirements);

}  // namespace rolecall::search
