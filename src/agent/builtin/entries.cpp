#include "agent/builtin/entries.hpp"

#include <algorithm>
#include <set>

#include "agent/builtin/names.hpp"

namespace rolecall::builtin {
namespace {

/// Whether a line beside an entry's head belongs to it: a place, a client, "Part-time".
bool is_detail(const History& history, std::size_t index) {
    const Span& span = history.spans[index];
    return span.is_name() && (span.is_labelled || span.hint == Hint::agency || span.hint == Hint::former_name ||
                              span.in_brackets || is_place_among(history.spans, index) || is_remark(span));
}

void widen_heads(const History& history, std::vector<Entry>& entries) {
    const auto& spans = history.spans;
    const auto on_one_line = [&](std::size_t index) { return spans[index].at.line <= spans[index - 1].last_line; };
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Entry& entry = entries[index];
        const std::size_t floor = index == 0 ? 0 : entries[index - 1].last + 1;
        std::size_t first = entry.first;
        while (first > floor && on_one_line(first)) {
            --first;
        }
        entry.first = first > floor || first == 0 || !on_one_line(first) ? first : entry.first;
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Entry& entry = entries[index];
        const std::size_t ceiling = index + 1 < entries.size() ? entries[index + 1].first : spans.size();
        const Section& section = history.section_of(entry.last);
        while (entry.last + 1 < ceiling && spans[entry.last + 1].at.line <= section.last_line &&
               (on_one_line(entry.last + 1) || is_detail(history, entry.last + 1) ||
                spans[entry.last + 1].range != nullptr)) {
            ++entry.last;
        }
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        Entry& entry = entries[index];
        const std::size_t floor = index == 0 ? 0 : entries[index - 1].last + 1;
        const Section& section = history.section_of(entry.first);
        while (entry.first > floor && spans[entry.first - 1].at.line >= section.first_line &&
               spans[entry.first - 1].is_name() && (on_one_line(entry.first) || spans[entry.first - 1].is_labelled)) {
            --entry.first;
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

bool stands_out(const Look& look) {
    return look.bold || look.heading != 0;
}

}  // namespace

std::vector<std::size_t> strays_of(const History& history, const std::vector<Entry>& entries) {
    std::vector<bool> is_read(history.spans.size());
    std::set<Look> looks;
    for (const auto& entry : entries) {
        std::fill(is_read.begin() + static_cast<std::ptrdiff_t>(entry.first),
                  is_read.begin() + static_cast<std::ptrdiff_t>(entry.last) + 1, true);
        for (const auto& name : {entry.title, entry.employer}) {
            if (name && stands_out(name->look)) {
                looks.insert(name->look);
            }
        }
    }
    std::vector<std::size_t> strays;
    for (std::size_t index = 0; index < history.spans.size(); ++index) {
        const Span& span = history.spans[index];
        const Evidence& evidence = history.evidence[index];
        const auto kind = history.section_of(index).kind;
        if (is_read[index] || evidence.title + evidence.employer <= 2 * ruled_out || kind == SectionKind::top ||
            kind == SectionKind::other) {
            continue;
        }
        const bool has_neighbour = index + 1 < history.spans.size() && history.spans[index + 1].joint != Joint::cell &&
                                   history.spans[index + 1].is_name() &&
                                   employer_evidence(history.spans[index + 1]) > 0;
        const bool is_listed_job =
            span.in_bullet && span.joint == Joint::cell && title_evidence(span) >= 5 && has_neighbour;
        const bool is_set_like_name = looks.contains(span.look) && span.joint == Joint::cell && !span.leads_prose &&
                                      !span.in_bullet && std::max(evidence.title, evidence.employer) > 0 &&
                                      !history.cv.line(span.at.line).text.ends_with(':');
        if (evidence.title >= strong || evidence.employer > strong + 1 || is_listed_job || is_set_like_name) {
            strays.push_back(index);
        }
    }
    return strays;
}

std::vector<Entry> entries_of(History& history) {
    auto entries = read_entries(history);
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
