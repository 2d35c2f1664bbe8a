#include "reader/entries/strays.hpp"

#include <algorithm>
#include <set>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// How the first lines of the entries are set.
struct Heads {
    std::set<Look> looks;
    int least_gap = max_measure;
};

Heads heads_of(const History& history, const std::vector<Entry>& entries) {
    Heads heads;
    for (const auto& entry : entries) {
        for (const auto& name : {entry.title, entry.employer}) {
            if (name) {
                heads.looks.insert(name->look);
            }
        }
        const int line = history.spans[entry.first].at.line;
        if (line > history.section_of(entry.first).first_line + 1 &&
            history.cv.line(line).page == history.cv.line(line - 1).page) {
            heads.least_gap = std::min(heads.least_gap, history.cv.line(line).gap_above);
        }
    }
    heads.least_gap = heads.least_gap == max_measure ? 0 : heads.least_gap;
    return heads;
}

/// A name that is set like the heads, with as much room above it, and is bold or stands over bullets.
bool is_set_like_head(const History& history, std::size_t index, const Heads& heads) {
    const Span& span = history.spans[index];
    const Line& line = history.cv.line(span.at.line);
    const bool tops_bullets = span.last_line < history.cv.count() &&
                              is_bullet(history.cv.line(span.last_line + 1).text) && index > 0 &&
                              history.spans[index - 1].in_bullet && line.gap_above > 0;
    const bool is_topic =
        span.wording.consists_of({WordTerm::field, WordTerm::joining, HeadingTerm::filler}) || is_subheading(span);
    return heads.looks.contains(span.look) && (span.look.bold || span.look.heading != 0 || tops_bullets) && !is_topic &&
           !continues_line(history, index) && !span.leads_prose && !span.in_bullet && !line.text.ends_with(':') &&
           line.gap_above + 10 >= heads.least_gap &&
           std::max(history.evidence[index].title, history.evidence[index].employer) > 0;
}

bool reads_like_head(const History& history, std::size_t index) {
    const Span& span = history.spans[index];
    const Evidence& evidence = history.evidence[index];
    const Span* next =
        continues_line(history, index + 1) && history.spans[index + 1].is_name() ? &history.spans[index + 1] : nullptr;
    const bool has_employer = next != nullptr && employer_evidence(*next) > 0;
    // "... serving as counsel to a tyre maker" is a part of the description.
    const bool is_mention = span.hint == Hint::title && span.joint == Joint::cue &&
                            !states_job(history.cv.wording(span.at.line)) &&
                            (span.in_bullet || history.spans[index - 1].is_prose);
    const bool is_deed =
        span.in_bullet && next != nullptr && next->hint == Hint::employer && history.evidence[index + 1].employer < 0;
    const bool is_title =
        evidence.title >= strong && !is_mention && !is_deed && (has_employer || !span.leads_prose || !span.in_bullet);
    const bool is_listed_job =
        span.in_bullet && !continues_line(history, index) && title_evidence(span) >= 5 && has_employer;
    const bool is_placed =
        next != nullptr && opens_line_as_name(history, index) &&
        (is_place_among(history.spans, index + 1) || (is_remark(*next) && next->wording.has(DateTerm::duration)));
    const bool is_agency =
        span.hint == Hint::agency && !span.in_bullet && !starts_lower_case(span.text) && !span.leads_prose;
    const bool is_in_sentence =
        span.in_bullet && span.joint == Joint::cue && title_evidence(history.spans[index - 1]) < 1;
    const bool is_client = span.hint == Hint::client && span.is_labelled;
    return is_title || is_listed_job || is_placed || is_agency || is_client ||
           (evidence.employer > strong + 1 && !span.leads_prose && !is_in_sentence);
}

}  // namespace

std::vector<std::size_t> strays_of(const History& history, const std::vector<Entry>& entries) {
    std::vector<bool> is_read(history.spans.size());
    std::set<SpanIndex> orphans;
    for (const auto& entry : entries) {
        orphans.insert(orphan_above(history, entry.first));
        for (std::size_t index = entry.first; index <= entry.last; ++index) {
            is_read[index] = true;
        }
    }
    const Heads heads = heads_of(history, entries);
    std::vector<std::size_t> strays;
    for (std::size_t index = 0; index < history.spans.size(); ++index) {
        const auto kind = history.section_of(index).kind;
        const bool is_candidate = !is_read[index] && history.spans[index].wording.length_at(0, LabelTerm::other) < 3 &&
                                  history.evidence[index].employer > ruled_out && kind != SectionKind::top &&
                                  kind != SectionKind::other;
        if (is_candidate &&
            (orphans.contains(index) || reads_like_head(history, index) || is_set_like_head(history, index, heads))) {
            strays.push_back(index);
        }
    }
    return strays;
}

}  // namespace rolecall::builtin
