#include "reader/entries/context_signs.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>

namespace rolecall::builtin {
namespace {

constexpr std::size_t longest_line_searched = 400;

std::string words_on(const Cv& cv, int line) {
    return padded_words(std::string_view(cv.line(line).text).substr(0, longest_line_searched));
}

Wording wording_of(const History& history, const Entry& entry, Label part) {
    const int span = entry.parts[part].span;
    return Wording(span == none ? "" : text_of(history.zones, history.spans[span]));
}

bool is_under_other_heading(const Cv& cv, int line) {
    const Section& section = section_at(cv.outline.sections, line);
    if (section.heading_end == 0 || section.kind == SectionKind::unknown || section.kind == SectionKind::contact) {
        return false;
    }
    const Wording heading(std::string_view(cv.line(section.first_line).text).substr(0, section.heading_end));
    return !is_for_roles(section.kind) && !heading.has(HeadingTerm::summary);
}

/// "Selected Projects", set too plainly to end the section.
bool follows_projects_heading(const Cv& cv, int first_line) {
    return first_line > 1 && cv.wording(first_line - 1).size() <= 3 &&
           cv.wording(first_line - 1).ends_with(HeadingTerm::projects) && cv.line(first_line - 1).gap_above > 0;
}

bool names_course_or_project(const History& history, const Entry& entry) {
    static const RE2 words(
        " (nanodegree|participant|attendee|(mba|phd|msc|cfa|doctoral) candidate|(aws|azure|gcp|cisco) "
        "(\\w+ ){1,3}(associate|professional|practitioner)|(personal|side|hobby|university|course|"
        "academic|school) project) ");
    return std::ranges::any_of(head_lines_of(history, entry),
                               [&](int line) { return RE2::PartialMatch(words_on(history.zones.cv, line), words); });
}

/// "Larch Ltd Leeds", "Larch Retail Leeds", or a town and nothing else.
bool ends_in_town(const Wording& employer) {
    const std::size_t town = employer.length_before(employer.size(), WordTerm::town);
    if (town == 0 || employer.has({WordTerm::school, WordTerm::employer})) {
        return false;
    }
    return town == employer.size() ||
           employer.length_before(employer.size() - town,
                                  {WordTerm::legal_form, WordTerm::organisation, WordTerm::field}) > 0;
}

/// "I was offered the post but declined", and not "Recovered declined payments".
bool tells_of_lost_offer(const Cv& cv, int line) {
    static const RE2 offer(" (offer|offered|position|post|internship|placement|this (role|job)|the (role|job)) ");
    return cv.wording(line).has(WordTerm::no_job) && !cv.wording(line).has(WordTerm::honour) &&
           RE2::PartialMatch(words_on(cv, line), offer);
}

/// "Acting Head of Buying from June 2019", "Also a translator for Lingua Ltd".
bool tells_of_second_job(const Cv& cv, int line) {
    static const RE2 opening("^ (also|acting|interim|seconded|secondment|concurrently) ");
    static const RE2 year(" (19|20)\\d\\d ");
    if (!cv.wording(line).has(WordTerm::title)) {
        return false;
    }
    const std::string words = words_on(cv, line);
    return RE2::PartialMatch(words, opening) &&
           (RE2::PartialMatch(words, year) || cv.wording(line).has({WordTerm::legal_form, TypeTerm::freelance}));
}

}  // namespace

std::vector<Doubt> signs_in_context(const History& history) {
    const Cv& cv = history.zones.cv;
    std::vector<Doubt> signs;
    const auto add_if = [&](bool condition, int line, const char* reason, const char* rule) {
        if (condition) {
            signs.push_back({line, reason, rule});
        }
    };
    std::set<int> heads;
    for (const Entry& entry : history.entries) {
        if (entry.is_role) {
            const int line = history.line_of(entry);
            heads.merge(head_lines_of(history, entry));
            add_if(is_under_other_heading(cv, line) ||
                       follows_projects_heading(cv, *head_lines_of(history, entry).begin()),
                   line, "This role stands under a heading that is not for jobs.", "other_heading");
            add_if(names_course_or_project(history, entry), line, "This may be a course or a project, and no job.",
                   "course");
            add_if(ends_in_town(wording_of(history, entry, Label::employer)), line,
                   "The employer may end in the name of a town.", "town_in_name");
        }
    }
    for (int line = 1; line <= cv.count(); ++line) {
        if (!heads.contains(line) && is_for_roles(section_at(cv.outline.sections, line).kind)) {
            add_if(tells_of_lost_offer(cv, line), line, "This line may say that a job was never taken up.", "disowned");
            add_if(tells_of_second_job(cv, line), line, "This line may tell of a job that is in no role.",
                   "job_in_sentence");
        }
    }
    return signs;
}

}  // namespace rolecall::builtin
