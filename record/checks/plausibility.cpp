#include "record/checks/plausibility.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/outline/emails.hpp"
#include "record/outline/phones.hpp"
#include "record/tenure.hpp"

namespace rolecall {
namespace {

constexpr int longest_career_years = 50;
constexpr int longest_reach_back_years = 70;
constexpr int longest_fixed_term_years = 10;

std::optional<int> first_year_of_education(const std::vector<Education>& education) {
    std::optional<int> first;
    for (const auto& entry : education) {
        if (const auto date = entry.start ? entry.start : entry.end) {
            first = std::min(first.value_or(date->year), date->year);
        }
    }
    return first;
}

std::optional<Flag> check_dates(const Role& role, PartialDate as_of, std::optional<int> first_education) {
    const auto flag = [&](FlagCode code, std::string_view what) {
        const std::string typed =
            fmt::format("{} - {}", role.start ? iso_text(*role.start) : "", role.end ? iso_text(*role.end) : "");
        return Flag{code,
                    Severity::review,
                    {},
                    fmt::format("The role dated \"{}\" {}.", role.dates_written.value_or(typed), what)};
    };
    if (role.start && role.end && is_surely_before(*role.end, *role.start)) {
        return flag(FlagCode::start_after_end, "ends before it starts");
    }
    if (role.start && is_surely_before(as_of, *role.start)) {
        return flag(FlagCode::future_date, "starts after " + iso_text(as_of));
    }
    if (role.end && role.end->year > as_of.year + longest_fixed_term_years) {
        return flag(FlagCode::future_date, "ends far in the future");
    }
    // Working before a degree is ordinary; half a century before it is a slip of the pen.
    if (role.start && (role.start->year < as_of.year - longest_reach_back_years ||
                       role.start->year < first_education.value_or(0) - longest_career_years)) {
        return flag(FlagCode::implausible_span, "starts too long ago for this working life");
    }
    return std::nullopt;
}

/// CVs write a number in any grouping, with an extension or a note, or two of them together.
bool is_phone_number(const std::string& text) {
    constexpr std::size_t longest = 60;
    return digits_of(text).size() >= 6 && text.size() <= longest && text.find('@') == std::string::npos;
}

}  // namespace

std::vector<Flag> implausibilities(const Record& record) {
    std::vector<Flag> flags;
    const auto add = [&](FlagCode code, std::string message) {
        flags.push_back({code, Severity::review, {}, std::move(message)});
    };
    const PartialDate as_of = record.experience.as_of;
    const auto first_education = first_year_of_education(record.education);
    for (int index = 0; const auto& role : record.roles) {
        if (auto flag = check_dates(role, as_of, first_education)) {
            flag->role = index;
            flags.push_back(*flag);
        }
        ++index;
    }
    if (const int months = experience_of(record.roles, as_of).months_min; months > longest_career_years * 12) {
        add(FlagCode::implausible_span, fmt::format("The roles add up to {} years of work.", months / 12));
    }
    if (const auto& email = record.person.email; email && !is_email_address(*email)) {
        add(FlagCode::bad_email, fmt::format("\"{}\" is not a well-formed email address.", *email));
    }
    if (const auto& phone = record.person.phone; phone && !is_phone_number(*phone)) {
        add(FlagCode::bad_phone, fmt::format("\"{}\" is not a well-formed phone number.", *phone));
    }
    return flags;
}

}  // namespace rolecall
