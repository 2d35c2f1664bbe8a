#include "tools/enrichment/profile_json.hpp"

#include <re2/re2.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "base/http/url.hpp"
#include "base/text.hpp"
#include "refdata/organisation_name.hpp"

namespace rolecall {
namespace {

json::value text_or_null(const json::value& value, std::string_view pointer) {
    const std::string text = string_at(value, pointer);
    return text.empty() ? json::value() : json::value(text);
}

}  // namespace

std::optional<std::string> profile_address(std::string_view text) {
    static const RE2 address(R"((?i)(?:^|[^\pL\pN-])(linkedin\.com/in/[\pL\pM\pN%_-]+))");
    std::string found;
    if (!RE2::PartialMatch(text, address, &found)) {
        return std::nullopt;
    }
    return boost::to_lower_copy(valid_utf8(http::percent_decoded(found)));
}

json::value name_and_work_history(const json::value& person) {
    json::array experience;
    for (const auto& job : array_at(person, "/experience")) {
        experience.emplace_back(json::object{
            {"company", json::object{{"name", text_or_null(job, "/company/name")},
                                     {"website", text_or_null(job, "/company/website")}}},
            {"title", json::object{{"name", text_or_null(job, "/title/name")}}},
            {"start_date", text_or_null(job, "/start_date")},
            {"end_date", text_or_null(job, "/end_date")},
        });
    }
    return json::object{{"full_name", text_or_null(person, "/full_name")}, {"experience", std::move(experience)}};
}

Profile profile_from_json(const json::value& person) {
    Profile profile{.name = string_at(person, "/full_name")};
    // So that `raw` does not depend on the order of the keys.
    const json::value history = name_and_work_history(person);
    for (const auto& job : array_at(history, "/experience")) {
        ProfileRole role{.employer = collapse_spaces(printable(string_at(job, "/company/name"))),
                         .title = collapse_spaces(printable(string_at(job, "/title/name"))),
                         .domain = refdata::domain_of(collapse_spaces(printable(string_at(job, "/company/website")))),
                         .start = parse_iso_date(string_at(job, "/start_date")),
                         .end = parse_iso_date(string_at(job, "/end_date")),
                         .raw = json_text(job)};
        const bool runs_backwards = role.start && role.end && is_surely_before(*role.end, *role.start);
        if (!runs_backwards && !(role.employer.empty() && role.title.empty())) {
            profile.roles.push_back(std::move(role));
        }
    }
    return profile;
}

}  // namespace rolecall
