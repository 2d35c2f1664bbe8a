#include "agent/builtin/doubts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr double narrow_margin = 1.5;
constexpr int sure_confidence = 70;
constexpr std::size_t most_name_words = 11;

std::string quoted(const History& history, SpanIndex index) {
    return index ? '"' + history.spans[*index].text + '"' : "not given";
}

/// A year or a month beside a number: a date in a form that the outline does not know, or one that OCR has broken.
bool holds_part_of_date(const Span& span) {
    const auto& words = span.wording.words();
    const auto is_number = [](const Word& word) {
        return word.folded.find_first_not_of("0123456789") == std::string::npos;
    };
    const auto is_year = [&](const Word& word) {
        return is_number(word) && word.folded.size() == 4 &&
               (word.folded.starts_with("19") || word.folded.starts_with("20"));
    };
    return std::ranges::any_of(words, is_year) ||
           span.wording.is({DateTerm::month, DateTerm::open_end, DateTerm::until}) ||
           (span.wording.has(DateTerm::month) &&
            std::ranges::any_of(words, [](const Word& word) { return starts_with_digit(word.folded); }));
}

/// Words that touch the dates and are nothing else: a misspelt month, or an end that is unknown to the vocabulary.
bool may_be_rest_of_range(const History& history, const Entry& entry, std::size_t index) {
    const Span& span = history.spans[index];
    const bool is_before = index + 1 == entry.anchor.span;
    if (entry.range() == nullptr || (!is_before && index != entry.anchor.span + 1)) {
        return false;
    }
    const Stretch& dates = history.spans[entry.anchor.span].at;
    const bool is_lone = entry.range()->shape == RangeShape::lone;
    const std::size_t begin = is_before ? span.at.end : dates.end;
    const std::size_t end = is_before ? dates.begin : span.at.begin;
    if (span.at.line != dates.line || begin > end) {
        return false;
    }
    const auto gap = std::string_view(history.cv.line(dates.line).text).substr(begin, end - begin);
    const bool is_number = starts_with_digit(span.text) && !span.wording.has(DateTerm::duration);
    const bool is_unread = is_remark(span) ? is_number : std::ranges::count(entry.unread, index) > 0;
    if (gap.find_first_of("\t|()") != std::string_view::npos) {
        return false;
    }
    const bool is_tight = gap.find_first_not_of(" ./'") == std::string_view::npos;
    return (is_unread && (is_lone || (is_tight && (is_number || (is_before && span.wording.size() == 1))))) ||
           (is_lone && (is_before ? span.wording.ends_with({DateTerm::until, DateTerm::month}) &&
                                        !span.wording.ends_with(WordTerm::legal_form)
                                  : starts_lower_case(span.text) && span.wording.starts_with(DateTerm::until)));
}

void doubt_dates(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const auto& spans = history.spans;
    for (const auto* range : entry.anchor.ranges) {
        for (const auto& stretch : range->stretches) {
            doubt_scanning(history.cv, stretch, doubts);
        }
        if (!range->start.date) {
            doubts.push_back({range->start.line, fmt::format("\"{}\" is a placeholder, not a date.", range->written)});
        }
    }
    for (std::size_t index = entry.first; index <= entry.last; ++index) {
        const Span& span = spans[index];
        const bool is_cut_short = may_be_rest_of_range(history, entry, index);
        if (span.is_name() && span.hint != Hint::former_name && span.hint != Hint::project && !is_place(span) &&
            (holds_part_of_date(span) || is_cut_short)) {
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" looks like a date but was not read as one.", span.text)});
        }
    }
}

bool is_within_role(const DateRange& range, const std::vector<Entry>& entries) {
    constexpr std::size_t most_entries = 60;
    return std::any_of(
        entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(std::min(entries.size(), most_entries)),
        [&](const Entry& entry) { return entry.range() != nullptr && spans_over(*entry.range(), range); });
}

/// Whether a range that is in no entry stands beside a job's title.
bool may_date_job(const Cv& cv, const DateRange& range, const std::vector<Entry>& entries) {
    const Section& section = section_at(cv.outline.sections, range.start.line);
    const Wording& own = cv.wording(range.start.line);
    if (section.kind == SectionKind::work || section.kind == SectionKind::volunteering) {
        return range.shape == RangeShape::closed && own.has(WordTerm::title) && !own.has(WordTerm::honour);
    }
    if (!range.heads_entry) {
        return false;
    }
    if (!reads_as_job(range, cv, section.first_line, section.last_line)) {
        // The work history may run on under what was taken for a heading.
        const bool follows_work = section.first_line > 1 && section_at(cv.outline.sections, section.first_line - 1).kind == SectionKind::work;
        return follows_work && section.kind != SectionKind::education && section.kind != SectionKind::projects &&
               cv.wording(section.first_line).has(HeadingTerm::within_entry) && !is_within_role(range, entries);
    }
    const Wording heading(std::string_view(cv.line(section.first_line).text).substr(0, section.heading_end));
    if (section.kind == SectionKind::education) {
        const auto names_study = [&](int line) { return line <= section.last_line && cv.wording(line).has({WordTerm::school, WordTerm::degree}); };
        return own.has(WordTerm::title) && !names_study(range.start.line) && !names_study(range.start.line + 1);
    }
    const bool lists_posts = section.kind != SectionKind::projects &&
                             (section.kind != SectionKind::other || heading.has({HeadingTerm::activities, HeadingTerm::within_entry, HeadingTerm::summary}));
    return !own.has({WordTerm::honour, WordTerm::degree}) && (lists_posts || !is_within_role(range, entries));
}

}  // namespace

void doubt_scanning(const Cv& cv, const Stretch& stretch, std::vector<Doubt>& doubts) {
    const Line& line = cv.line(stretch.line);
    for (const auto& word : line.shaky) {
        const auto text = std::string_view(line.text).substr(word.begin, word.end - word.begin);
        if (word.confidence < sure_confidence && word.begin < stretch.end && word.end > stretch.begin &&
            !words_of(text).empty()) {
            doubts.push_back({stretch.line, fmt::format("The scan is unclear at \"{}\".", text)});
            return;
        }
    }
}

void doubt_reading(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const int line = history.spans[entry.anchor.span].at.line;
    const auto& [reading, margin, runner_up] = entry.choice;
    if (margin < narrow_margin) {
        const bool is_title = reading.title != runner_up.title;
        doubts.push_back({line, fmt::format("The {} was read as {}, but could be {}.", is_title ? "title" : "employer",
                                            quoted(history, is_title ? reading.title : reading.employer),
                                            quoted(history, is_title ? runner_up.title : runner_up.employer))});
    }
    for (const auto index : entry.unread) {
        const Span& span = history.spans[index];
        const Evidence& evidence = history.evidence[index];
        const bool is_other_name =
            evidence.title >= strong || span.hint == Hint::client || span.hint == Hint::agency ||
            (evidence.employer >= strong && !is_department(span) && !starts_lower_case(span.text)) ||
            (opens_line_as_name(history, index) && index < reading.employer.value_or(entry.last));
        if (is_other_name) {
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" could be a title or an employer, and is in no role.", span.text)});
        }
    }
    doubt_dates(history, entry, doubts);
}

void doubt_names(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const int line = history.spans[entry.anchor.span].at.line;
    const Reading& reading = entry.choice.reading;
    const auto doubt = [&](std::string reason) { doubts.push_back({line, std::move(reason)}); };
    if (!entry.title) {
        doubt(fmt::format("No title was found for the entry at \"{}\".", entry.employer->text));
    } else if (!entry.employer && !entry.title->wording.has(WordTerm::self_employed)) {
        doubt(fmt::format("No employer was found for \"{}\".", entry.title->text));
    }
    const bool follows_pattern = reading.support >= 2;
    if (reading.title && history.evidence[*reading.title].title < (follows_pattern ? -2 : 2)) {
        doubt(fmt::format("{} was read as a title, but is unlike one.", quoted(history, reading.title)));
    }
    if (reading.employer && history.evidence[*reading.employer].employer < (follows_pattern ? -2 : 0.5)) {
        doubt(fmt::format("{} was read as an employer, but is unlike one.", quoted(history, reading.employer)));
    }
    if (entry.range() == nullptr && entry.title && (reading.support < 1 || !reading.employer)) {
        doubt(fmt::format("\"{}\" has no dates and is laid out unlike the dated roles, so it may be no role.",
                          entry.title->text));
    }
    if (reading.support < -1.5 && reading.employer && history.evidence[*reading.employer].employer < 2) {
        doubt(fmt::format("{} was read as an employer, but this entry is laid out unlike the others.",
                          quoted(history, reading.employer)));
    }
    if (history.section_of(entry.first).kind == SectionKind::unknown && (entry.range() == nullptr || entry.range()->shape == RangeShape::lone)) {
        doubt("This entry stands under an unknown heading and has no range of dates, so it may be no role.");
    }
    if (entry.has_project && entry.agency) {
        doubt("This entry names a project and a client, so it may be a part of one longer job.");
    }
    for (const auto& name : {entry.title, entry.employer, entry.agency}) {
        if (name) {
            doubt_scanning(history.cv, name->at, doubts);
        }
        if (name && name->wording.size() > most_name_words) {
            doubt(fmt::format("\"{}\" is too long to be one name.", name->text));
        }
    }
}

void doubt_unread_lines(const History& history, const std::vector<Entry>& entries, std::vector<Doubt>& doubts) {
    for (const auto index : strays_of(history, entries)) {
        const Span& span = history.spans[index];
        if (!is_career_break(span)) {
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" looks like the head of an entry, but is in no role.", span.text)});
        }
    }
    std::set<RangeValues> read;
    for (const auto& entry : entries) {
        if (entry.range() != nullptr) {
            read.insert(values_of(*entry.range()));
        }
    }
    for (const auto& range : history.cv.outline.dates) {
        if (!range.in_work_history && range.shape != RangeShape::lone && !read.contains(values_of(range)) &&
            may_date_job(history.cv, range, entries)) {
            doubts.push_back(
                {range.start.line, fmt::format("\"{}\" may date a job that is in no role.", range.written)});
        }
    }
}

}  // namespace rolecall::builtin
