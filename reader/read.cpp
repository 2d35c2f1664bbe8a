#include "reader/read.hpp"

#include <algorithm>
#include <set>
#include <string_view>

#include "reader/contact.hpp"
#include "reader/education.hpp"
#include "reader/person_name.hpp"
#include "reader/roles.hpp"
#include "reader/skills.hpp"

namespace rolecall::builtin {
namespace {

/// A CV has a work history or an education. A letter, a bill or a job advertisement may mention either.
bool is_cv(const Cv& cv, const Submission& submission) {
    const auto letter_lines =
        std::ranges::count_if(cv.wordings, [](const Wording& line) { return line.has(CueTerm::letter); });
    const bool has_dated_role =
        std::ranges::any_of(submission.roles, [](const CitedRole& role) { return !role.start.empty(); });
    const bool has_heading =
        has_section(cv.outline, SectionKind::work) || has_section(cv.outline, SectionKind::education);
    const auto ranges = std::ranges::count_if(
        cv.outline.dates, [](const DateRange& range) { return range.heads_entry && range.shape != RangeShape::lone; });
    return letter_lines >= 2 ? has_heading && has_dated_role : has_heading || has_dated_role || ranges > 1;
}

bool is_in_known_language(const Cv& cv) {
    std::size_t words = 0;
    std::size_t known = 0;
    std::set<std::string_view> foreign;
    for (const auto& wording : cv.wordings) {
        for (std::size_t place = 0; place < wording.size(); ++place) {
            if (wording.covers(place, WordTerm::foreign)) {
                foreign.insert(wording.words()[place].folded);
            }
            if (wording.words()[place].folded.size() > 3) {
                ++words;
                known += wording.is_known(place) ? 1 : 0;
            }
        }
    }
    // One such word may be a name, however often it stands.
    return 4 * known >= words && foreign.size() < 2;
}

void doubt_whole(const Cv& cv, Submission& submission) {
    if (!is_in_known_language(cv)) {
        submission.doubts.push_back({0,
                                     "The CV seems not to be in English, German, French or Spanish, which are the "
                                     "built-in reader's languages."});
    } else if (submission.roles.empty()) {
        submission.doubts.push_back({0, "No role was found."});
    }
}

/// The first doubt about a line is the one to read; the rest follow from it.
void keep_one_doubt_a_line(std::vector<Doubt>& doubts) {
    std::set<int> lines;
    std::erase_if(doubts, [&](const Doubt& doubt) { return !lines.insert(doubt.line).second; });
    std::ranges::sort(doubts, {}, &Doubt::line);
}

}  // namespace

double default_min_confidence() {
    return 0;
}

Submission read(const Document& document, const Outline& outline) {
    Cv cv(document, outline);
    Submission submission;
    read_name(cv, submission);
    cv.person = folded_words(submission.person.name);
    read_contact(cv, submission);
    read_roles(cv, submission);
    if (!is_cv(cv, submission)) {
        return {.is_cv = false};
    }
    submission.education = read_education(cv);
    submission.skills = read_skills(cv);
    doubt_whole(cv, submission);
    keep_one_doubt_a_line(submission.doubts);
    return submission;
}

}  // namespace rolecall::builtin
