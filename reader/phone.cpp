#include "reader/phone.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cstdlib>
#include <set>

#include "reader/mentions.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t context_bytes = 24;

std::ptrdiff_t digits_in(std::string_view text) {
    return std::ranges::count_if(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// A run of digits and signs may hold two numbers, or a postcode and a number.
std::string first_number_in(const std::string& text) {
    static const RE2 postcode_first(R"( ?[1-9]\d{4}[ /–-]+(\(?\d{3}\)?[ .-]+\d{3}[ .-]+\d{4}))");
    if (std::string number; RE2::FullMatch(text, postcode_first, &number)) {
        return number;
    }
    for (const auto part : digits_in(text) > 14 ? split(text, '/') : std::vector<std::string_view>{}) {
        if (digits_in(part) >= 9) {
            return std::string(trim(part));
        }
    }
    return std::string(trim(text));
}

/// Without the house number of an address that follows: "07700 900123 12 High Street".
std::string without_house_number(const std::string& text, std::string_view after) {
    static const RE2 with_number(R"((.*\d{4}) \d{1,3})");
    std::string number;
    return RE2::FullMatch(text, with_number, &number) && digits_in(number) >= 10 && after.starts_with(' ') &&
                   Wording(after).has(WordTerm::street)
               ? number
               : text;
}

/// "NPI:", which may as well be "mobile" in a language that the vocabulary lacks.
bool ends_in_initials(std::string_view before) {
    static const RE2 initials(R"(\b[A-Z]{3,5}( ?(?i:no|number))?[ .]*[:#] ?$)");
    return RE2::PartialMatch(std::string(before), initials) &&
           !Wording(before).ends_with({WordTerm::region, LabelTerm::other});
}

/// A ZIP+4 code, a post box, or a number under a label such as "NPI".
bool is_other_number(const std::string& text, std::string_view before) {
    static const RE2 zip(R"(\d{5}-\d{4})");
    const Wording label(before);
    const bool is_marked = label.ends_with(LabelTerm::phone) || text.starts_with('+');
    return label.ends_with(LabelTerm::other) || (!is_marked && (RE2::FullMatch(text, zip) || ends_in_initials(before)));
}

/// Two numbers run together, or one with a gap or a letter in it.
void doubt_broken_number(const Cv& cv, std::vector<Doubt>& doubts) {
    static const RE2 figures(R"((O?\d(?:[\s()./-]{0,3}\d){7,}))");
    for (const auto& found : matches(cv, figures)) {
        const std::string_view line = cv.line(found.at.line).text;
        const std::size_t context = std::min(found.at.begin, context_bytes);
        const auto before = line.substr(found.at.begin - context, context);
        const bool is_labelled = Wording(before).ends_with(LabelTerm::phone) || ends_in_initials(before);
        const auto digits = digits_in(found.text);
        const bool is_like_number = digits > 15 || (digits > 9 && found.text.find('\t') != std::string::npos);
        const bool is_masked = line.substr(found.at.end, 2).find_first_of("*xX") != std::string_view::npos;
        if (found.rank == 2 && !is_masked && (is_labelled || (is_like_number && !cv.is_dated(found.at.line)))) {
            doubts.push_back({found.at.line, "This line seems to hold a phone number that could not be read."});
            return;
        }
    }
}

}  // namespace

void read_phone(const Cv& cv, int email_line, Submission& submission) {
    static const RE2 number(R"((?:^|[^\w\x{C0}-\x{24F}/.,=-]|[A-Za-z][.-])(\(?\+? ?\(?\d[\d ()./‐‑–-]{5,34}\d)\b)");
    auto all = matches(cv, number);
    std::set<int> dated_lines;
    for (const auto& range : cv.outline.dates) {
        if (range.shape == RangeShape::closed || range.start.text.size() > 7) {
            dated_lines.insert(range.start.line);
        }
    }
    for (auto& phone : all) {
        const std::string_view line = cv.line(phone.at.line).text;
        phone.text = without_house_number(first_number_in(phone.text), line.substr(phone.at.end, context_bytes));
        const auto digits = digits_in(phone.text);
        const std::size_t context = std::min(phone.at.begin, context_bytes);
        const auto before = line.substr(phone.at.begin - context, context);
        const bool is_marked = Wording(before).ends_with(LabelTerm::phone) || phone.text.find('+') != std::string::npos;
        const bool is_whole = line.substr(phone.at.end, 2).find('*') == std::string_view::npos;
        const bool may_be_date = digits < 10 || phone.rank < 2;

        // A recruiter's number may head the page; the person's own stands by their address.
        const bool is_by_email = email_line > 0 && std::abs(phone.at.line - email_line) <= 2;
        phone.rank += phone.rank > 0 ? std::max(is_marked ? 2 : 0, is_by_email ? 1 : 0) : 0;
        if (digits < (is_marked ? 7 : 9) || digits > 15 || !is_whole || is_other_number(phone.text, before) ||
            (!is_marked && may_be_date && dated_lines.contains(phone.at.line))) {
            phone.rank = 0;
        }
    }
    submission.person.phone = best_of(all).value_or(Found{}).text;
    if (submission.person.phone.empty()) {
        doubt_broken_number(cv, submission.doubts);
    }
}

}  // namespace rolecall::builtin
