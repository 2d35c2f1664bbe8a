#include "reader/doubts/doubts.hpp"

#include <fmt/core.h>

#include "reader/doubts/date_doubts.hpp"
#include "reader/doubts/scan_doubts.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr double narrow_margin = 1.5;
constexpr std::size_t most_name_words = 11;

std::string quoted(const History& history, SpanIndex index) {
    return index ? '"' + history.spans[*index].text + '"' : "not given";
}

/// Beside a plain employer, an ending such as that of "Organist" is enough.
bool has_titles_words(const History& history, const Reading& reading) {
    const double title = history.evidence[*reading.title].title;
    return title >= 2 ||
           (title > 0 && history.spans[*reading.title].wording.ends_with(WordTerm::doer) && reading.employer &&
            history.evidence[*reading.employer].employer >= strong && reading.support >= 0);
}

/// "Bury Courier" ends like a title, but stands where every other entry has its employer, beside a plain title.
bool is_employer_by_pattern(const History& history, const Reading& reading) {
    const Span& name = history.spans[*reading.employer];
    return reading.support >= 4 && reading.title && history.evidence[*reading.title].title >= 5 &&
           name.wording.size() > 1 && name.wording.has(WordTerm::title) && !starts_lower_case(name.text) &&
           !name.in_bullet && !name.wording.covers(0, {WordTerm::title, WordTerm::rank, WordTerm::field});
}

/// A name needs evidence of its own, or else the pattern of the other entries behind it.
std::optional<std::string> weakness_of(const History& history, const Reading& reading) {
    const bool follows_pattern = reading.support >= 2;
    const double employer = reading.employer ? history.evidence[*reading.employer].employer : strong;
    if (reading.title && !follows_pattern && !has_titles_words(history, reading)) {
        return quoted(history, reading.title) + " was read as a title, but is unlike one.";
    }
    if (reading.title && history.evidence[*reading.title].title < -2) {
        return quoted(history, reading.title) + " was read as a title, but reads as something else.";
    }
    if (employer < (follows_pattern ? -2 : 0.5) && !is_employer_by_pattern(history, reading)) {
        return quoted(history, reading.employer) + " was read as an employer, but is unlike one.";
    }
    if (employer < 1 && history.spans[*reading.employer].joint == Joint::comma &&
        is_place_among(history.spans, *reading.employer) &&
        !history.spans[*reading.employer].wording.ends_with(WordTerm::organisation)) {
        return quoted(history, reading.employer) + " was read as an employer, but could be a town.";
    }
    const auto kind = history.section_of(reading.first).kind;
    const bool has_heading = is_for_roles(kind) || kind == SectionKind::unknown;
    if (!has_heading && reading.title &&
        (history.evidence[*reading.title].title < strong || (employer < 2 && !follows_pattern))) {
        return quoted(history, reading.title) +
               " stands under no work heading, and its words do not show it to be a job.";
    }
    const bool heads_entry_in_bold = reading.first == reading.employer && history.spans[reading.first].look.bold;
    if (reading.support < -1.5 && employer < 2 && !heads_entry_in_bold) {
        return quoted(history, reading.employer) +
               " was read as an employer, but this entry is laid out unlike the others.";
    }
    return std::nullopt;
}

/// A client and the firm that placed the person there give the same role, whichever of them was taken first.
bool differs_only_in_order(const History& history, const Entry& entry) {
    const auto& [reading, margin, runner_up] = entry.choice;
    if (reading.title != runner_up.title || !runner_up.employer || !reading.employer || !entry.employer) {
        return false;
    }
    if (!entry.agency) {
        // A builder stays the employer, whichever was taken first.
        const Span& first = history.spans[*reading.employer];
        const Span& second = history.spans[*runner_up.employer];
        return entry.employer->hint != Hint::client && (first.is_labelled || second.is_labelled) &&
               (first.hint == Hint::client ? second.at == entry.employer->at : second.hint == Hint::client);
    }
    const Stretch& other = history.spans[*runner_up.employer].at;
    return entry.employer->hint == Hint::client &&
           (entry.agency->is_labelled || entry.agency->wording.has(WordTerm::agency)) &&
           (other == entry.agency->at || other == entry.employer->at);
}

/// One word after a plain employer is its town, though it ends like a firm: "Gochsheim", "Joué-lès-Tours".
bool may_be_town(const History& history, const Entry& entry, std::size_t index) {
    const auto employer = entry.choice.reading.employer;
    return employer == index - 1 && history.evidence[*employer].employer >= 2 &&
           is_one_word_after_comma(history.spans[index]);
}

/// Too long, or with the words of a sentence: "Clerk then Team Leader", "and Auditor".
bool is_more_than_name(const Span& name) {
    const Wording& wording = name.wording;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const bool is_small =
            wording.covers(place, WordTerm::sentence) || (place == 0 && wording.covers(place, WordTerm::joining));
        const bool is_particle =
            wording.words()[place].folded.size() <= 2 && (place > 0 || wording.covers(0, WordTerm::name_particle));
        if (is_small && !is_particle && starts_lower_case(name.word(place))) {
            return true;
        }
    }
    return wording.size() > most_name_words;
}

}  // namespace

void doubt_reading(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const int line = history.spans[entry.anchor.span].at.line;
    const auto& [reading, margin, runner_up] = entry.choice;
    if (margin < narrow_margin && !differs_only_in_order(history, entry)) {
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
        const bool is_other_name = evidence.title >= strong || span.hint == Hint::client || span.hint == Hint::agency ||
                                   (evidence.employer >= strong && !is_department(span) &&
                                    !starts_lower_case(span.text) && !may_be_town(history, entry, index)) ||
                                   (opens_line_as_name(history, index) &&
                                    (!reading.employer || index < *reading.employer ||
                                     (index < reading.last && history.evidence[*reading.employer].employer < 2)));
        const bool may_be_rest_of_name = span.joint == Joint::look &&
                                         (index - 1 == reading.employer || index - 1 == reading.title) &&
                                         !span.leads_prose && !is_department(span) && !starts_lower_case(span.text);
        if ((is_other_name && !is_part_of_employer(history, entry, index)) || may_be_rest_of_name) {
            doubts.push_back(
                {span.at.line, fmt::format("\"{}\" could be a title or an employer, and is in no role.", span.text)});
        }
    }
    doubt_dates(history, entry, doubts);
}

void doubt_names(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const int line = history.spans[entry.anchor.span].at.line;
    const auto doubt = [&](std::string reason) { doubts.push_back({line, std::move(reason)}); };
    if (!entry.title) {
        doubt(fmt::format("No title was found for the entry at \"{}\".", entry.employer->text));
    }
    if (auto reason = weakness_of(history, entry.choice.reading)) {
        doubt(std::move(*reason));
    }
    if (history.section_of(entry.first).kind == SectionKind::unknown &&
        (entry.range() == nullptr || entry.range()->shape == RangeShape::lone)) {
        doubt("This entry stands under an unknown heading and has no range of dates, so it may be no role.");
    }
    if (entry.guess && entry.choice.reading.title && entry.choice.reading.employer) {
        doubt(fmt::format(R"("{}" may be the employer, and "{}" its town.)", entry.guess->second.text,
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
}

}  // namespace rolecall::builtin
