#include "reader/doubts/loose_ends.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "reader/doubts/date_doubts.hpp"
#include "reader/doubts/loose_dates.hpp"
#include "reader/entries/strays.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

void doubt_strays(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts) {
    for (const auto index : strays_of(history, entries)) {
        const Span& span = history.spans[index];
        if (!is_career_break(span)) {
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" looks like the head of an entry, but is in no role.", span.text)});
        }
    }
}

/// Whether a title's noun follows these words closely, and is not one that a role has.
bool leads_to_other_title(const Wording& wording, std::size_t place, const Account& account) {
    constexpr std::size_t reach = 5;
    bool is_new = false;
    for (const std::size_t end = std::min(wording.size(), place + reach); place < end; ++place) {
        is_new = is_new || (!wording.covers(place, WordTerm::joining) &&
                            !account.name_words.contains(wording.words()[place].folded));
        if (wording.covers(place, WordTerm::title)) {
            return is_new;
        }
    }
    return false;
}

/// "Before that I was a porter", "Earlier roles: ...", "Started as a trainee".
bool tells_of_other_job(const Cv& cv, int line, const Account& account) {
    const Wording& wording = cv.wording(line);
    if (wording.starts_with(CueTerm::other_job) && !wording.starts_with(CueTerm::formerly) && wording.size() > 5 &&
        !is_bullet(cv.line(line).text)) {
        return true;
    }
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const auto length = wording.length_at(place, CueTerm::other_job);
        if (length > 0 && leads_to_other_title(wording, place + length, account)) {
            return true;
        }
    }
    return false;
}

void doubt_told_jobs(const Cv& cv, const Account& account, std::vector<Doubt>& doubts) {
    for (const auto& section : cv.outline.sections) {
        const bool may_tell =
            (account.holds_jobs(section) && section.kind != SectionKind::top) || section.kind == SectionKind::unknown;
        const bool is_afterthought =
            section.kind == SectionKind::other &&
            !cv.wording(section.first_line).has({HeadingTerm::summary, HeadingTerm::references});
        for (int line = section.first_line; is_afterthought && line <= section.last_line; ++line) {
            if (cv.wording(line).starts_with(CueTerm::worked) && states_job(cv.wording(line)) &&
                leads_to_other_title(cv.wording(line), 2, account)) {
                doubts.push_back({line, "This line may tell of a job that is in no role."});
            }
        }
        for (int line = section.first_line; may_tell && line <= section.last_line; ++line) {
            const Wording& wording = cv.wording(line);
            const bool tells_of_promotion = wording.has(CueTerm::promoted) && wording.has(CueTerm::other_job);
            if (account.head_lines.contains(line) ? tells_of_promotion : tells_of_other_job(cv, line, account)) {
                doubts.push_back({line, "This line may tell of a job that is in no role."});
            }
        }
    }
}

/// A short line with a title and an organisation, in words that the roles lack.
bool names_other_post(const Cv& cv, int line, const Account& account) {
    constexpr std::size_t most_post_words = 16;
    const Wording& wording = cv.wording(line);
    if (wording.size() > most_post_words || wording.has({WordTerm::degree, WordTerm::honour}) ||
        reads_as_prose(cv.line(line).text, wording)) {
        return false;
    }
    bool has_title = false;
    bool is_new = false;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const Word& word = wording.words()[place];
        has_title = has_title || (wording.covers(place, WordTerm::title) &&
                                  !starts_lower_case(std::string_view(cv.line(line).text).substr(word.begin)));
        is_new = is_new || !account.name_words.contains(word.folded);
    }
    return has_title && is_new && wording.has({WordTerm::organisation, WordTerm::legal_form, WordTerm::employer});
}

/// A heading that no vocabulary knows may head jobs, dated or not.
void doubt_unknown_sections(const Cv& cv, const Account& account, std::vector<Doubt>& doubts) {
    for (const auto& section : cv.outline.sections) {
        if (section.kind != SectionKind::unknown || account.has_entry_in(section)) {
            continue;
        }
        for (int line = section.first_line + 1; line <= section.last_line; ++line) {
            if (names_other_post(cv, line, account)) {
                doubts.push_back({line, "This line stands under an unknown heading, and may name a job."});
            }
        }
    }
}

/// "2O18", "l998": a slip of the finger or of OCR.
bool is_broken_year(const Word& word) {
    const std::string& text = word.folded;
    const auto letters = std::ranges::count_if(text, [](char c) { return c == 'o' || c == 'l' || c == 'i'; });
    return text.size() == 4 && letters == 1 && text.find_first_not_of("0123456789oli") == std::string::npos &&
           (text.starts_with("2o") || text.starts_with("20") || text.starts_with("19") || text.substr(1, 1) == "9");
}

/// "Education and training", "Awards".
bool may_head_other_things(const Wording& wording) {
    const Terms not_work{HeadingTerm::other, HeadingTerm::training};
    return wording.starts_with(HeadingTerm::education) ||
           (wording.has(not_work) && wording.consists_of(not_work.with({HeadingTerm::filler, WordTerm::joining})) &&
            !wording.has(HeadingTerm::work) && !wording.is(HeadingTerm::filler));
}

/// An entry that is dated wrongly is not found, and one under a heading that was missed is no job.
void doubt_missed_marks(const Cv& cv, const Account& account, std::vector<Doubt>& doubts) {
    constexpr std::size_t most_heading_words = 5;
    for (const auto& section : cv.outline.sections) {
        const bool may_hold_jobs = account.holds_jobs(section) || section.kind == SectionKind::unknown;
        for (int line = section.first_line + 1; may_hold_jobs && line <= section.last_line; ++line) {
            const Wording& wording = cv.wording(line);
            if (std::ranges::any_of(wording.words(), is_broken_year)) {
                doubts.push_back({line, "This line seems to hold a misspelt year."});
            }
            const bool tops_entry =
                !account.head_lines.contains(line) && account.head_lines.contains(line + 1) && line < section.last_line;
            if (tops_entry && wording.size() <= most_heading_words && may_head_other_things(wording) &&
                !is_bullet(cv.line(line).text)) {
                doubts.push_back({line, "This line may be a heading, and what follows it no job."});
            }
        }
    }
}

/// Names side by side, of which one is plainly a title or an organisation, or that end in a town.
bool is_shaped_like_head(const History& history, std::size_t first) {
    const Span& opening = history.spans[first];
    if (opening.in_bullet || opening.is_labelled || !opening.is_name() || is_subheading(opening) ||
        opening.wording.has(WordTerm::product)) {
        return false;
    }
    int names = 0;
    bool has_sign = false;
    for (std::size_t index = first; index == first || continues_line(history, index); ++index) {
        const Span& span = history.spans[index];
        if (span.is_prose || span.joint == Joint::stop || (index == first + 1 && span.joint == Joint::colon)) {
            break;
        }
        const bool is_title = title_evidence(span) >= strong;
        const bool has_figure = has_digit(span.text);
        if (span.is_name() && !span.in_brackets && !has_figure && !is_remark(span) &&
            (is_title || !starts_lower_case(span.text))) {
            ++names;
            has_sign = has_sign || is_title || employer_evidence(span) >= strong || (names > 2 && is_place(span));
        }
    }
    return names > 1 && has_sign;
}

/// Below the first entry of a section, every line that is shaped like a head must be one.
void doubt_loose_heads(const History& history, const Account& account, std::vector<Doubt>& doubts) {
    for (std::size_t index = 0; index < history.spans.size(); ++index) {
        const int line = history.spans[index].at.line;
        const auto first_head = account.head_lines.lower_bound(history.section_of(index).first_line);
        const bool is_loose =
            first_head != account.head_lines.end() && *first_head < line && !account.head_lines.contains(line);
        if (!is_loose || continues_line(history, index)) {
            continue;
        }
        const Span& span = history.spans[index];
        const bool opens_with_date = span.is_name() && !span.in_bullet && span.wording.size() <= 4 &&
                                     !reads_as_prose(history.cv.line(line).text, history.cv.wording(line)) &&
                                     !account.dated_lines.contains(line) && !is_place(span) && holds_part_of_date(span);
        if (opens_with_date || is_shaped_like_head(history, index)) {
            doubts.push_back({line, "This line is shaped like the head of an entry, but is in no role."});
        }
    }
}

/// Leave is taken from an employer that a role has. Any other is a job's, or makes the break one: "Homemaker, Hale Care
/// Ltd".
void doubt_employers_of_breaks(const std::vector<Entry>& entries, std::vector<Doubt>& doubts) {
    const auto is_break = [](const Entry& entry) { return entry.title && is_career_break(*entry.title); };
    std::set<std::string> employers;
    for (const auto& entry : entries) {
        if (entry.employer && !is_break(entry)) {
            employers.insert(folded_words(entry.employer->text));
        }
    }
    for (const auto& entry : entries) {
        if (is_break(entry) && entry.employer && !entry.employer->in_bullet && employer_evidence(*entry.employer) > 2 &&
            !employers.contains(folded_words(entry.employer->text))) {
            doubts.push_back({entry.employer->at.line,
                              fmt::format("\"{}\" stands by a career break, but may be the employer of a job.",
                                          entry.employer->text)});
        }
    }
}

}  // namespace

void doubt_loose_ends(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts) {
    const Account account = account_of(history, entries);
    doubt_strays(history, entries, doubts);
    doubt_loose_dates(history.cv, account, doubts);
    doubt_told_jobs(history.cv, account, doubts);
    doubt_unknown_sections(history.cv, account, doubts);
    doubt_missed_marks(history.cv, account, doubts);
    doubt_loose_heads(history, account, doubts);
    doubt_employers_of_breaks(entries, doubts);
}

}  // namespace rolecall::builtin
