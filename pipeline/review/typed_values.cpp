#include "pipeline/review/typed_values.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "base/text.hpp"

namespace rolecall {
namespace {

constexpr std::size_t longest_value_bytes = 500;
constexpr std::string_view control_character = "This holds a control character. Type it afresh.";
constexpr int first_year = 1900;
constexpr int last_year = 2100;

/// Text pasted from a PDF or a web page brings odd spaces and invisible marks. Joiners are a part of some scripts.
std::string tidied(std::string text) {
    static const RE2 invisible(R"([\x{AD}\x{200B}\x{200E}\x{200F}\x{202A}-\x{202E}\x{2060}\x{2066}-\x{2069}\x{FEFF}])");
    static const RE2 space(R"(\pZ)");
    RE2::GlobalReplace(&text, invisible, "");
    RE2::GlobalReplace(&text, space, " ");
    return collapse_spaces(text);
}

}  // namespace

void TypedValues::refuse(std::string_view member, std::string message) const {
    problems_.push_back({member.empty() ? place_ : fmt::format("{}/{}", place_, member), std::move(message)});
}

Text TypedValues::text(std::string_view member, const std::string& typed) const {
    std::string text = tidied(valid_utf8(typed));
    if (text.empty()) {
        return std::nullopt;
    }
    if (text.size() > longest_value_bytes) {
        refuse(member, fmt::format("This is longer than {} bytes.", longest_value_bytes));
    } else if (printable(text) != text) {
        refuse(member, std::string(control_character));
    } else if (words_of(text).empty()) {
        refuse(member, "This has no letter or digit. Leave it empty where there is none.");
    }
    return text;
}

Text TypedValues::passage(std::string_view member, const std::string& typed) const {
    std::string text;
    for (const auto line : split(typed, '\n')) {
        if (const auto tidy = tidied(valid_utf8(line)); !tidy.empty()) {
            text += (text.empty() ? "" : "\n") + tidy;
        }
    }
    if (printable(text) != text) {
        refuse(member, std::string(control_character));
    }
    return unless_empty(text);
}

std::optional<PartialDate> TypedValues::date(std::string_view member, const std::string& typed) const {
    const std::string text = tidied(valid_utf8(typed));
    const auto date = parse_iso_date(text);
    if (!date && !text.empty()) {
        refuse(member, "Write a real date, such as 2021, 2021-04 or 2021-04-07.");
    } else if (date && (date->year < first_year || date->year > last_year)) {
        refuse(member, fmt::format("The year must be from {} to {}.", first_year, last_year));
    }
    return date;
}

}  // namespace rolecall
