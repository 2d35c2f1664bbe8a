#include "agent/builtin/doubts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

#include "agent/builtin/strays.hpp"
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
    const auto slash = span.text.find('/');
    const bool is_slashed = slash != std::string::npos && slash <= 2 && starts_with_digit(span.text) &&
                            starts_with_digit(span.text.substr(slash + 1)) && span.text.substr(0, 4) != "24/7";
    return is_slashed || std::ranges::any_of(words, is_year) ||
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
    return (is_unread && (is_lone || (is_tight && (is_number || (is_before && span.wording.size() == 1 &&
                                                                 starts_with_digit(entry.range()->written) &&
                                                                 entry.range()->start.text.size() == 4))))) ||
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

/// Too long, or with the words of a sentence: "Clerk then Team Leader", "and Auditor".
bool is_more_than_name(const Span& name) {
    const Wording& wording = name.wording;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const bool is_small =
            wording.covers(place, WordTerm::sentence) || (place == 0 && wording.covers(place, WordTerm::joining));
        const auto& word = wording.words()[place];
        if (is_small && word.folded.size() > 2 && starts_lower_case(std::string_view(name.text).substr(word.begin))) {
            return true;
        }
    }
    return wording.size() > most_name_words;
}

void doubt_undated(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const auto& spans = history.spans;
    const auto has_figure = [](const Span& span) {
        return !is_place(span) && span.text.find_first_of("0123456789") != std::string::npos;
    };
    const auto head = std::span(spans).subspan(entry.first, entry.last - entry.first + 1);
    const std::size_t next = entry.last + 1;
    const bool touches_dates = next < spans.size() && spans[next].range != nullptr &&
                               !continues_line(history, next + 1) &&
                               history.cv.line(spans[next].at.line).gap_above <= 10;
    const Reading& reading = entry.choice.reading;
    if (std::ranges::any_of(head, has_figure) || touches_dates) {
        doubts.push_back({entry.title->at.line,
                          fmt::format("\"{}\" was read with no dates, but may have some.", entry.title->text)});
    } else if (reading.support < 2 || !reading.employer) {
        doubts.push_back(
            {entry.title->at.line,
             fmt::format("\"{}\" has no dates and is laid out unlike the dated roles, so it may be no role.",
                         entry.title->text)});
    }
}

/// Whether the person was in a listed job or at school for some of this time.
bool is_accounted_for(const DateRange& range, const Outline& outline) {
    constexpr std::size_t most_ranges = 200;
    return std::ranges::any_of(
        std::span(outline.dates).first(std::min(outline.dates.size(), most_ranges)), [&](const DateRange& other) {
            const bool is_occupation =
                other.in_work_history ||
                (other.heads_entry && section_at(outline.sections, other.start.line).kind == SectionKind::education);
            return is_occupation && (overlap(other, range) || spans_over(other, range));
        });
}

/// "Promoted to supervisor in 2019", where no role starts in that year.
bool tells_of_new_job(const Cv& cv, const DateRange& range, const std::set<int>& start_years) {
    const Wording& own = cv.wording(range.start.line);
    return range.start.date && !start_years.contains(range.start.date->year) && own.has(WordTerm::title) &&
           (own.has(CueTerm::promoted) || states_job(own));
}

/// Whether a range that is in no entry may date a job all the same.
bool may_date_job(const Cv& cv, const DateRange& range) {
    const Section& section = section_at(cv.outline.sections, range.start.line);
    const int line = range.start.line;
    const Wording& own = cv.wording(line);
    if (section.kind == SectionKind::work || section.kind == SectionKind::volunteering) {
        return own.has(WordTerm::title) && !own.has(WordTerm::honour) && (range.shape != RangeShape::open || range.end);
    }
    const auto names_study = [&](int number) {
        return number <= section.last_line && number >= section.first_line &&
               cv.wording(number).has({WordTerm::school, WordTerm::degree});
    };
    if (!range.heads_entry || own.has(WordTerm::honour)) {
        return false;
    }
    if (section.kind == SectionKind::education) {
        return own.has(WordTerm::title) && !names_study(line) && !names_study(line + 1);
    }
    const Wording heading(std::string_view(cv.line(section.first_line).text).substr(0, section.heading_end));
    const bool may_list_posts =
        section.kind != SectionKind::projects &&
        (section.kind != SectionKind::other ||
         heading.has({HeadingTerm::activities, HeadingTerm::within_entry, HeadingTerm::summary}));
    if (reads_as_job(range, cv, section.first_line, section.last_line)) {
        return may_list_posts || !is_accounted_for(range, cv.outline);
    }
    // A job in unknown words, under a heading that was missed, still shows as time that nothing else fills.
    const auto [start, end] = values_of(range);
    return start.year < end.year && !names_study(line) && !names_study(line + 1) && !names_study(line - 1) &&
           section.kind != SectionKind::projects && !is_accounted_for(range, cv.outline);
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
        if (index > reading.last && span.lead.find(". ") != std::string::npos && reading.title && reading.employer) {
            break;  // The description has begun.
        }
        const Evidence& evidence = history.evidence[index];
        const bool is_other_name =
            evidence.title >= strong || span.hint == Hint::client || span.hint == Hint::agency ||
            (evidence.employer >= strong && !is_department(span) && !starts_lower_case(span.text)) ||
            (opens_line_as_name(history, index) &&
             (!reading.employer || index < *reading.employer ||
              (index < reading.last && history.evidence[*reading.employer].employer < 2)));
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
    }
    const bool follows_pattern = reading.support >= 2;
    if (reading.title && history.evidence[*reading.title].title < (follows_pattern ? -2 : 2)) {
        doubt(fmt::format("{} was read as a title, but is unlike one.", quoted(history, reading.title)));
    }
    if (reading.employer && history.evidence[*reading.employer].employer < (follows_pattern ? -2 : 0.5)) {
        doubt(fmt::format("{} was read as an employer, but is unlike one.", quoted(history, reading.employer)));
    }
    if (reading.support < -1.5 && reading.employer &&
        !(reading.first == reading.employer && history.spans[reading.first].look.bold) &&
        history.evidence[*reading.employer].employer < 2) {
        doubt(fmt::format("{} was read as an employer, but this entry is laid out unlike the others.",
                          quoted(history, reading.employer)));
    }
    if (history.section_of(entry.first).kind == SectionKind::unknown &&
        (entry.range() == nullptr || entry.range()->shape == RangeShape::lone)) {
        doubt("This entry stands under an unknown heading and has no range of dates, so it may be no role.");
    }
    if (entry.guess && reading.title && reading.employer) {
        doubt(fmt::format("\"{}\" may be the employer, and \"{}\" its town.", entry.guess->second.text,
                          entry.employer->text));
    }
    if (entry.has_project && entry.agency && entry.agency->hint != Hint::agency) {
        doubt("This entry names a project and a client, so it may be a part of one longer job.");
    }
    for (const auto& name : {entry.title, entry.employer, entry.agency}) {
        if (name) {
            doubt_scanning(history.cv, name->at, doubts);
        }
        if (name && is_more_than_name(*name)) {
            doubt(fmt::format("\"{}\" seems to be more than one name.", name->text));
        }
    }
    if (entry.range() == nullptr && entry.title) {
        doubt_undated(history, entry, doubts);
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
    std::set<int> starts;
    for (const auto& entry : entries) {
        if (entry.range() != nullptr) {
            read.insert(values_of(*entry.range()));
            starts.insert(values_of(*entry.range()).first.year);
        }
    }
    for (const auto& range : history.cv.outline.dates) {
        if (!range.in_work_history &&
            (range.shape != RangeShape::lone || tells_of_new_job(history.cv, range, starts)) &&
            !read.contains(values_of(range)) && may_date_job(history.cv, range)) {
            doubts.push_back(
                {range.start.line, fmt::format("\"{}\" may date a job that is in no role.", range.written)});
        }
    }
}

}  // namespace rolecall::builtin
