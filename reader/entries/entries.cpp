#include "reader/entries/entries.hpp"

#include <algorithm>
#include <map>

#include "reader/entries/names.hpp"
#include "reader/entries/strays.hpp"
#include "reader/spans/seams.hpp"

namespace rolecall::builtin {
namespace {

/// Whether a line beside an entry's head belongs to it: a place, a client, "Part-time".
bool is_detail(const History& history, std::size_t index) {
    const Span& span = history.spans[index];
    return span.is_name() && (span.is_labelled || span.hint == Hint::agency || span.hint == Hint::former_name ||
                              span.in_brackets || is_place_among(history.spans, index) || is_remark(span));
}

/// A title and an employer side by side under a table's header are an entry, dated or not.
bool opens_table_row(const History& history, std::size_t index) {
    const auto is_name_cell = [&](std::size_t at) {
        const Span& span = history.spans[at];
        return span.is_labelled && span.joint == Joint::cell &&
               (span.hint == Hint::title || span.hint == Hint::employer);
    };
    return continues_line(history, index + 1) && is_name_cell(index) && is_name_cell(index + 1);
}

/// Where the details between two heads run on unbroken, the lower head starts at a gap or at a project's name.
std::size_t start_of_lower(const History& history, std::size_t floor, std::size_t first) {
    const int top = history.section_of(first).first_line;
    std::size_t start = first;
    for (std::size_t index = first; index > floor && history.spans[index - 1].at.line >= top; --index) {
        const Span& span = history.spans[index - 1];
        const bool opens_line = !continues_line(history, index - 1);
        const bool is_own_line = span.last_line >= history.spans[first].at.line;
        if (!is_own_line && (!span.is_name() || (opens_line && !span.is_labelled))) {
            break;
        }
        const bool follows_prose = index > 1 && history.spans[index - 2].is_prose;
        if (opens_line &&
            (is_own_line || follows_prose || span.hint == Hint::project || index == 1 ||
             history.cv.line(span.at.line).gap_above > history.cv.line(history.spans[start].at.line).gap_above)) {
            start = index - 1;
        }
    }
    return start;
}

void widen_heads(const History& history, std::vector<Entry>& entries) {
    const auto& spans = history.spans;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        entries[index].first =
            start_of_lower(history, index == 0 ? 0 : entries[index - 1].last + 1, entries[index].first);
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Entry& entry = entries[index];
        const std::size_t ceiling = index + 1 < entries.size() ? entries[index + 1].first : spans.size();
        const int bottom = history.section_of(entry.last).last_line;
        for (std::size_t next = entry.last + 1; next < ceiling && spans[next].at.line <= bottom; entry.last = next++) {
            if (!continues_line(history, next) && spans[next].range == nullptr &&
                (!is_detail(history, next) || opens_table_row(history, next))) {
                break;
            }
        }
    }
}

std::vector<Entry> read_entries(const History& history) {
    std::vector<Entry> entries;
    for (const auto& choice : choose_readings(history)) {
        entries.push_back({history.anchors[entries.size()], choice, choice.reading.first, choice.reading.last});
    }
    widen_heads(history, entries);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const std::size_t floor = index == 0 ? 0 : entries[index - 1].last + 1;
        const std::size_t ceiling = index + 1 < entries.size() ? entries[index + 1].first : history.spans.size();
        read_names(history, entries[index], floor, ceiling);
    }
    return entries;
}

/// "Mozo en Frutas Aldama" may be one title, as "Lecturer in Law" is. Where several entries need such a word to
/// have any employer, it is the CV's way of naming one.
bool part_at_weak_cues(History& history, const std::vector<Entry>& entries) {
    std::map<std::size_t, std::pair<Span, Span>> cuts;
    std::size_t cued = 0;
    bool may_have_heading = false;
    for (const auto& entry : entries) {
        const auto& [title, employer, first, last, score, support] = entry.choice.reading;
        if (employer && history.evidence[*employer].employer > 0) {
            may_have_heading = !title || history.spans[*employer].at.line < history.spans[*title].at.line;
            cued += history.spans[*employer].joint == Joint::cue ? 1 : 0;
        } else if (auto parts =
                       title && !may_have_heading ? title_and_employer_in(history.spans[*title]) : std::nullopt;
                   parts && parts->second.joint == Joint::cue) {
            cuts.emplace(*title, std::move(*parts));
        }
    }
    if (cuts.empty() || cuts.size() + cued < 2) {
        return false;
    }
    std::vector<Span> spans;
    for (std::size_t index = 0; index < history.spans.size(); ++index) {
        const auto cut = cuts.find(index);
        spans.push_back(cut == cuts.end() ? history.spans[index] : cut->second.first);
        if (cut != cuts.end()) {
            spans.push_back(cut->second.second);
        }
    }
    history.spans = std::move(spans);
    weigh(history);
    return true;
}

}  // namespace

bool is_part_of_employer(const History& history, const Entry& entry, std::size_t index) {
    const auto employer = entry.choice.reading.employer;
    const Span& span = history.spans[index];
    const bool is_after = employer && *employer < index && (span.joint == Joint::comma || span.joint == Joint::dash) &&
                          span.wording.has(WordTerm::institute) && !has_legal_form(span) &&
                          history.spans[*employer].wording.has(WordTerm::school) &&
                          !history.spans[*employer].wording.has(WordTerm::institute);
    return is_after || (employer == index + 1 && is_part_of(span, history.spans[index + 1]));
}

std::vector<Entry> entries_of(History& history) {
    auto entries = read_entries(history);
    if (part_at_weak_cues(history, entries)) {
        entries = read_entries(history);
    }
    int line = 0;
    for (const auto index : strays_of(history, entries)) {
        const Span& span = history.spans[index];
        if (history.evidence[index].title >= strong && span.at.line != line && !span.leads_prose &&
            !is_career_break(span)) {
            history.anchors.push_back({index});
            line = span.at.line;
        }
    }
    if (history.anchors.size() == entries.size()) {
        return entries;
    }
    std::ranges::sort(history.anchors, {}, &Anchor::span);
    return read_entries(history);
}

}  // namespace rolecall::builtin
