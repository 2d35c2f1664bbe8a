#include "record/checks/copied_person.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace rolecall {
namespace {

std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

/// "ann@example.com" is whole words of "jo.ann@example.com.au", and someone else's address.
bool is_part_of_longer_address(const Spot& spot, const CvText& cv, std::string_view marks_before) {
    const auto joins = [](std::string_view marks, char mark, char beyond) {
        return marks.find(mark) != std::string_view::npos && std::isalnum(static_cast<unsigned char>(beyond)) != 0;
    };
    const std::string& first = cv.line(spot.front().line).text;
    const std::string& last = cv.line(spot.back().line).text;
    const std::size_t begin = spot.front().begin;
    const std::size_t end = spot.back().end;
    return (begin >= 2 && joins(marks_before, first[begin - 1], first[begin - 2])) ||
           (end + 1 < last.size() && joins("._-+", last[end], last[end + 1]));
}

/// One that stands only among other people's details is kept for a person to judge, as a heading may have been missed.
Spot find_detail(std::string_view field, std::string_view quote, const CvText& cv, Findings& findings,
                 const CvText::SpotTest& fits) {
    Spot own =
        cv.find_where(quote, [&](const Spot& spot) { return fits(spot) && !cv.is_about_others(spot.front().line); });
    if (!own.empty()) {
        return own;
    }
    Spot found = cv.find_where(quote, fits);
    if (!found.empty()) {
        findings.oddity(FlagCode::someone_elses, std::nullopt,
                        fmt::format("The {} \"{}\" stands only among another person's details, on line {}.", field,
                                    cv.text_at(found), found.front().line));
    }
    return found;
}

Text copy_name(std::string_view quote, const CvText& cv, Findings& findings) {
    const Spot spot = find_detail("name", quote, cv, findings, [](const Spot&) { return true; });
    if (spot.empty()) {
        findings.not_in_cv("name", quote);
    }
    return unless_empty(cv.text_at(spot));
}

Text copy_email(std::string_view quote, const CvText& cv, Findings& findings) {
    const std::string wanted = fold(without_spaces(collapse_spaces(quote)));
    const Spot found = find_detail("email", quote, cv, findings, [&](const Spot& spot) {
        return fold(without_spaces(cv.text_at(spot))) == wanted && !is_part_of_longer_address(spot, cv, "._-+");
    });
    if (!found.empty()) {
        return without_spaces(cv.text_at(found));
    }
    constexpr std::string_view scheme = "mailto:";
    for (const auto& link : cv.document().links) {
        const std::string target = link.substr(0, link.find('?'));
        if (!wanted.empty() && fold(target) == std::string(scheme) + wanted) {
            return target.substr(scheme.size());
        }
    }
    findings.not_in_cv("email", quote);
    return std::nullopt;
}

Text target_ending_in(std::string_view quote, const CvText& cv) {
    const std::string wanted = padded_words(quote);
    for (const auto& link : cv.document().links) {
        if (!trim(wanted).empty() && padded_words(link).ends_with(wanted)) {
            return link.starts_with("tel:") ? link.substr(4) : link;
        }
    }
    return std::nullopt;
}

Text copy_phone(std::string_view quote, const CvText& cv, Findings& findings) {
    const Spot spot = find_detail("phone", quote, cv, findings, [](const Spot&) { return true; });
    Text phone = spot.empty() ? target_ending_in(quote, cv) : cv.text_at(spot);
    if (!phone) {
        findings.not_in_cv("phone", quote);
    }
    return phone;
}

/// More than "available on request".
bool lists_referees(const CvText& cv) {
    return std::ranges::any_of(cv.outline().sections, [&](const Section& section) {
        return section.last_line > section.first_line + 1 && cv.is_about_others(section.first_line);
    });
}

bool holds_part_of(std::string_view link, const Text& name) {
    return std::ranges::any_of(words_of(name.value_or("")), [&](const Word& word) {
        return word.folded.size() > 2 && fold(link).find(word.folded) != std::string::npos;
    });
}

/// A link is left out if it is another person's, a part of an address, or no address at all.
Text copy_link(std::string_view quote, const Text& name, const CvText& cv, Findings& findings) {
    const Spot own = cv.find_where(quote, [&](const Spot& spot) {
        return cv.text_at(spot).find_first_of("./@") != std::string::npos &&
               !is_part_of_longer_address(spot, cv, "_-") && !cv.is_about_others(spot.front().line);
    });
    if (!own.empty()) {
        return without_spaces(cv.text_at(own));
    }
    const Text target = target_ending_in(quote, cv);
    const Spot anywhere = cv.find(quote, cv.all_lines());
    if (!target && anywhere.empty()) {
        findings.not_in_cv("link", quote);
    }
    // A target has no place in the text, so nothing but the name tells it from a referee's.
    const bool is_own = anywhere.empty() ? !lists_referees(cv) || holds_part_of(target.value_or(""), name)
                                         : !cv.is_about_others(anywhere.front().line);
    return target && is_own ? Text(without_spaces(*target)) : std::nullopt;
}

/// The town of a job, a school or a referee is not where the applicant lives. A rail without a heading runs on in any
/// section, so beside the email address the section does not count.
Text copy_location(const CitedPerson& cited, const CvText& cv) {
    const auto is_own = [&](const Spot& spot) {
        const int line = spot.front().line;
        const SectionKind kind = cv.section_of(line).kind;
        const bool is_in_entry = kind == SectionKind::work || kind == SectionKind::volunteering ||
                                 kind == SectionKind::education || kind == SectionKind::projects;
        return !cv.is_about_others(line) && (!is_in_entry || !cv.find(cited.email, {line - 2, line + 2}).empty());
    };
    return unless_empty(cv.text_at(cv.find_where(cited.location, is_own)));
}

}  // namespace

Person copy_person(const CitedPerson& cited, const CvText& cv, Findings& findings) {
    // A place is never worth a repair turn: one that is not found is left out.
    Person person{.name = copy_name(cited.name, cv, findings),
                  .email = copy_email(cited.email, cv, findings),
                  .phone = copy_phone(cited.phone, cv, findings),
                  .location = copy_location(cited, cv)};
    for (const auto& quote : cited.links) {
        const Text link = copy_link(quote, person.name, cv, findings);
        if (link && std::ranges::count(person.links, *link) == 0) {
            person.links.push_back(*link);
        }
    }
    return person;
}

}  // namespace rolecall
