// What a record says about itself. docs/record.md describes each code.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/enum_names.hpp"

namespace rolecall {

// A macro, as Boost.Describe stops at 52 enumerators. Stored records hold these names, so none is ever removed.
// clang-format off
#define ROLECALL_FLAG_CODES(X)                                                                                         \
    /* A reader's faults. */                                                                                           \
    X(not_in_lines) X(dates_not_in_lines) X(not_in_cv) X(id_not_looked_up) X(entry_not_covered) X(roles_interleave)    \
    X(duplicate_role) X(heading_of_another_role) X(bad_lines) X(nameless_role)                                         \
    /* Doubts about a reading. */                                                                                      \
    X(reader_doubt) X(readers_disagree) X(doubtful_value) X(someone_elses) X(several_people) X(mixed_up_education)     \
    X(current_by_inference) X(role_in_sentence) X(start_after_end) X(future_date) X(implausible_span)                  \
    X(two_current_roles) X(shared_dates) X(no_start) X(unread_date) X(name_in_description) X(bad_email) X(bad_phone)   \
    X(not_a_cv) X(no_roles) X(no_name)                                                                                 \
    /* Doubts about the text. */                                                                                       \
    X(poor_scan) X(shaky_ocr) X(hidden_text) X(missing_page) X(unread_text)                                            \
    /* How a reading ended. */                                                                                         \
    X(failed_checks) X(no_record) X(turn_limit) X(token_limit) X(refused) X(context_full) X(request_rejected)          \
    X(not_sent)                                                                                                        \
    /* Notes. */                                                                                                       \
    X(no_email) X(no_phone) X(no_skills) X(ambiguous_date) X(unmatched_employer) X(third_reading) X(read_by_models)    \
    X(no_profile) X(enrichment_conflict) X(enrichment_only_role) X(enrichment_discarded) X(corrected) X(rejected)      \
    X(earlier_corrections) X(left_out) X(fields_not_read) X(reopened)                                                  \
    /* Failures. */                                                                                                    \
    X(empty_file) X(unreadable_file) X(unsupported_format) X(damaged_file) X(password_needed) X(no_text) X(too_large)  \
    X(missing_program) X(parser_timeout) X(parser_crashed) X(erased) X(internal_error)
// clang-format on

#define ROLECALL_ENUMERATOR(name) name,
enum class FlagCode { ROLECALL_FLAG_CODES(ROLECALL_ENUMERATOR) };
#undef ROLECALL_ENUMERATOR

std::string_view name_of(FlagCode code);
std::optional<FlagCode> flag_code_named(std::string_view name);

BOOST_DEFINE_ENUM_CLASS(Severity, note, review, failure)

struct Flag {
    FlagCode code{};
    Severity severity = Severity::review;
    std::optional<int> role{};  ///< An index into the record's roles.
    std::string message{};
    std::string rule{};  ///< Empty where the code has one rule, which then has the code's name.

    bool operator==(const Flag&) const = default;
};

std::string_view rule_of(const Flag& flag);

}  // namespace rolecall
