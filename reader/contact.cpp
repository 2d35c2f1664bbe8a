#include "reader/contact.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "record/outline/names.hpp"
#include "record/outline/others.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/web_links.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t most_links = 12;
constexpr int lines_of_a_rail = 6;

/// Where a detail stands, from the least to the most likely place for the applicant's own.
enum class Standing { among_others, in_entry, elsewhere, with_own_details };

int line_of(const Mention& mention) {
    return mention.location.front().line;
}

/// A rail without a heading runs on in any section, so `own_line`, which has another of their details, counts too.
Standing standing_of(const Mention& mention, const ReaderInput& cv, int own_line) {
    const SectionKind kind = section_at(cv.outline.sections, line_of(mention)).kind;
    if (party_at(cv.outline, mention.location.front()) != Party::applicant) {
        return Standing::among_others;
    }
    if (kind == SectionKind::top || kind == SectionKind::contact ||
        (own_line > 0 && std::abs(line_of(mention) - own_line) <= lines_of_a_rail)) {
        return Standing::with_own_details;
    }
    return is_for_roles(kind) || kind == SectionKind::education ? Standing::in_entry : Standing::elsewhere;
}

/// A slip may break an address: "ada. quill@", "ada,quill@", "example.co,uk".
bool may_be_cut(const ReaderInput& cv, const Mention& email, std::string_view name) {
    static const RE2 loose_start(R"((?:^|[\s:])([a-z]{2,})(?:[ ,]|\\_|[._] | \.)$)");
    static const RE2 loose_end(R"((?i)\.(co|com|ac|org|edu|gov)(,|\. | \.)[a-z]{2}\s*(\||$))");
    const TextRange& at = email.location.front();
    const std::string_view line = cv.line(at.line).text;
    std::string word;
    return (RE2::PartialMatch(line.substr(0, at.begin), loose_start, &word) &&
            fold(name).find(word) != std::string::npos) ||
           RE2::PartialMatch(line.substr(at.begin, email.text.size() + 8), loose_end);
}

void flag_broken_address(const ReaderInput& cv, std::vector<ReaderFlag>& doubts) {
    static const RE2 broken(R"([a-z0-9] ?@ ?[a-z][a-z0-9-]+ ?[., ] ?[a-z]{2})");
    for (int number = 1; number <= cv.count() && cv.outline.emails.empty(); ++number) {
        const std::string& text = cv.line(number).text;
        if (text.find('@') != std::string::npos && RE2::PartialMatch(text, broken) &&
            standing_of({{{number, text.find('@')}}}, cv, 0) == Standing::with_own_details) {
            doubts.push_back(
                {number, "This line seems to hold an email address, but not a whole one.", "broken_email"});
            return;
        }
    }
}

/// The line of the address, or 0.
int read_email(const ReaderInput& cv, int name_line, Submission& submission) {
    const std::string& name = submission.person.name;
    const auto bears_name = [&](const Mention& email) { return name_words_in(email.text, name) > 0; };
    const auto standing = [&](const Mention& email) {
        const Standing plain = standing_of(email, cv, name_line);
        const bool is_own = is_applicants_address(cv.document, cv.outline, email, name);
        return plain < Standing::elsewhere && is_own && (plain == Standing::among_others || bears_name(email))
                   ? Standing::elsewhere
                   : plain;
    };
    const auto best = std::ranges::max_element(
        cv.outline.emails, {}, [&](const Mention& email) { return std::pair(standing(email), bears_name(email)); });
    if (best == cv.outline.emails.end() || standing(*best) == Standing::among_others) {
        flag_broken_address(cv, submission.doubts);
        return 0;
    }
    submission.person.email = best->text;
    if (may_be_cut(cv, *best, name)) {
        submission.doubts.push_back(
            {line_of(*best), fmt::format("{} may be only a part of the address.", best->text), "broken_email"});
    }
    const bool is_in_doubt = standing(*best) == Standing::in_entry ||
                             (standing(*best) == Standing::elsewhere && cv.outline.emails.size() > 1);
    if (is_in_doubt && !bears_name(*best) && party_at(cv.outline, best->location.front()) == Party::applicant) {
        submission.doubts.push_back(
            {line_of(*best), fmt::format("{} may be somebody else's address.", best->text), "unsure_email"});
    }
    return line_of(*best);
}

std::string read_phone(const ReaderInput& cv, int own_line) {
    const auto rank = [&](const Mention& number) {
        const Standing standing = standing_of(number, cv, own_line);
        // Singapore and Hong Kong have eight digits, and elsewhere so few are more often something else.
        const std::size_t fewest_digits = standing == Standing::with_own_details ? 8 : 10;
        const bool is_phone = number.label == Mention::Label::own ||
                              (number.label == Mention::Label::none && digits_of(number.text).size() >= fewest_digits);
        const bool is_whole = number.label == Mention::Label::own || digits_of(number.text).size() > 8;
        return std::tuple(is_phone && standing > Standing::in_entry, standing, is_whole);
    };
    const auto best = std::ranges::max_element(cv.outline.numbers, {}, rank);
    return best != cv.outline.numbers.end() && std::get<0>(rank(*best)) ? best->text : "";
}

std::vector<std::string> read_links(const ReaderInput& cv, int own_line) {
    std::vector<std::string> links;
    for (const auto& link : find_links(cv.document)) {
        const Standing standing = standing_of(link, cv, own_line);
        const bool is_profile =
            standing != Standing::among_others && link.text.find("linkedin.com/in/") != std::string::npos;
        if ((standing == Standing::with_own_details || is_profile) && links.size() < most_links &&
            std::ranges::count(links, link.text) == 0) {
            links.push_back(link.text);
        }
    }
    return links;
}

}  // namespace

void read_contact(const ReaderInput& cv, int name_line, Submission& submission) {
    const int email_line = read_email(cv, name_line, submission);
    const int own_line = email_line > 0 ? email_line : name_line;
    submission.person.phone = read_phone(cv, own_line);
    submission.person.links = read_links(cv, own_line);
}

}  // namespace rolecall::builtin
