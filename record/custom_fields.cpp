#include "record/custom_fields.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace rolecall {
namespace {

/// Zero for a word that may be a multiple or a unit.
double multiple_named(const std::string& word) {
    static const std::map<std::string, double> multiples{
        {"k", 1e3},    {"thousand", 1e3}, {"lakh", 1e5},      {"lakhs", 1e5},   {"lac", 1e5},      {"lacs", 1e5},
        {"lpa", 1e5},  {"million", 1e6},  {"millions", 1e6},  {"mio", 1e6},     {"millones", 1e6}, {"mn", 1e6},
        {"mln", 1e6},  {"crore", 1e7},    {"millionen", 1e6}, {"bn", 1e9},      {"billion", 1e9},  {"m", 0},
        {"mil", 0},    {"l", 0},          {"wan", 1e4},       {"tys", 1e3},     {"tsd", 1e3},      {"crores", 1e7},
        {"cr", 1e7},   {"millon", 1e6},   {"milhao", 1e6},    {"milhoes", 1e6}, {"milioni", 1e6},  {"miljoen", 1e6},
        {"juta", 1e6}, {"jt", 1e6},       {"mila", 1e3},      {"tausend", 1e3}, {"mille", 1e3},    {"mm", 0},
        {"bin", 0},    {"w", 0}};
    const auto found = multiples.find(word);
    return found == multiples.end() ? 1 : found->second;
}

std::string add_custom(Record& record, const ListEntry& entry) {
    const auto field = record.custom.find(part_of(entry.parts, "field"));
    if (field == record.custom.end()) {
        return "is for no field of the config";
    }
    CustomValue& custom = field->second;
    const std::string quote = part_of(entry.parts, "quote");
    if (custom.quote && custom.type != FieldType::list) {
        return fmt::format("is a second value for {}", field->first);
    }
    custom.quote = custom.quote ? *custom.quote + "; " + quote : quote;
    std::ranges::copy(entry.lines, std::back_inserter(custom.lines));
    std::ranges::sort(custom.lines);
    custom.lines.erase(std::ranges::unique(custom.lines).begin(), custom.lines.end());

    const std::string date = part_of(entry.parts, "date");
    const std::string answer = part_of(entry.parts, "answer");
    if (custom.type == FieldType::text) {
        custom.value = quote;
    } else if (custom.type == FieldType::list) {
        auto* items = std::get_if<std::vector<std::string>>(&custom.value);
        (items != nullptr ? *items : custom.value.emplace<std::vector<std::string>>()).push_back(quote);
    } else if (const auto number = number_in(quote); custom.type == FieldType::number && number) {
        custom.value = *number;
    } else if (custom.type == FieldType::date && !date.empty()) {
        custom.value = date;
    } else if (custom.type == FieldType::boolean && !answer.empty()) {
        custom.value = answer == "yes";
    } else {
        return fmt::format("gives no sure {} for {}", name_of(custom.type), field->first);
    }
    return {};
}

}  // namespace

CitedList custom_list() {
    using enum ListPart::Kind;
    return {.name = "custom",
            .noun = "quote",
            .parts = {{"quote"}, {"field", choice}, {"answer", choice}, {"date", date_within}},
            .add = add_custom,
            .holds_names = false};
}

std::optional<double> number_in(std::string_view text) {
    static const RE2 sole(R"(\D*(\d+(?:[.,'’\pZ]\d+)*)(\D*))");
    static const RE2 grouped(R"(([1-9]\d{0,2}(?:(?:[.'’\pZ]\d{3})+|(?:,\d\d)*(?:,\d{3})+))(?:[.,](\d{1,2}))?)");
    static const RE2 plain(R"((\d{1,15})(?:[.,](\d+))?)");
    static const RE2 either_way(R"([1-9]\.\d(?:\d[1-9]|[1-9]0))");
    std::string digits;
    std::string rest;
    std::string whole;
    std::string fraction;
    if (!RE2::FullMatch(text, sole, &digits, &rest) || RE2::FullMatch(digits, either_way) ||
        !(RE2::FullMatch(digits, grouped, &whole, &fraction) || RE2::FullMatch(digits, plain, &whole, &fraction))) {
        return std::nullopt;
    }
    std::erase_if(whole, [](char c) { return c < '0' || c > '9'; });
    const std::string written = whole + '.' + fraction;
    double number = 0;
    std::from_chars(written.data(), written.data() + written.size(), number);
    const auto words = words_of(rest);
    const double multiple = words.empty() ? 1 : multiple_named(words.front().folded);
    number = multiple > 1 ? std::round(number * multiple) : number;
    const bool is_negative = text.starts_with('-' + digits);
    return multiple == 0 ? std::nullopt : std::optional(is_negative ? -number : number);
}

}  // namespace rolecall
