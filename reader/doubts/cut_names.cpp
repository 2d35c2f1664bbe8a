#include "reader/doubts/cut_names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

/// "Bed, Bath & Beyond", "Ministerium für Arbeit, Gesundheit und Soziales".
bool may_go_on(const History& history, const Entry& entry, std::size_t index) {
    const Span& name = history.spans[index];
    const bool is_unfinished =
        name.wording.size() == 1 ||
        (name.wording.has(WordTerm::joining) &&
         !name.wording.ends_with({WordTerm::organisation, WordTerm::legal_form, WordTerm::town}));
    return is_unfinished && !name.wording.is(WordTerm::employer) && std::ranges::count(entry.unread, index + 1) > 0 &&
           ends_list(history.spans[index + 1]);
}

/// "Barking, Havering and Redbridge NHS Trust", "The Lodge at Ashford".
bool may_start_earlier(const History& history, const Entry& entry, std::size_t index) {
    const Span& name = history.spans[index];
    if (index == 0 || entry.employer->at.begin != name.at.begin) {
        return false;
    }
    const Span& before = history.spans[index - 1];
    const bool is_unread = std::ranges::count(entry.unread, index - 1) > 0;
    if (name.joint == Joint::cue) {
        return is_unread && !is_department(before) && !starts_lower_case(before.text) && name.hint == Hint::employer &&
               before.hint == Hint::none;
    }
    return ends_list(name) && before.wording.size() == 1 && (is_unread || is_place(before)) && !has_legal_form(name);
}

/// "Acme Part Time", "Hays for Acme", "Acme by Crewline".
bool may_hold_more(const Span& name) {
    const Wording& wording = name.wording;
    for (std::size_t place = 1; place + 1 < wording.size(); ++place) {
        if (name.word(place) == "by" && !wording.covers(place + 1, WordTerm::employer)) {
            return true;
        }
    }
    const auto agency = wording.length_at(0, WordTerm::agency);
    return (agency > 0 && agency + 1 < wording.size() && starts_lower_case(name.word(agency)) &&
            !wording.covers(agency, CueTerm::also)) ||
           (!is_type(name) && !is_self_employment(name) &&
            wording.ends_with({TypeTerm::part_time, TypeTerm::full_time}));
}

}  // namespace

void doubt_edges_of_names(const History& history, const Entry& entry, std::vector<Doubt>& doubts) {
    const auto index = entry.choice.reading.employer;
    if (!index || !entry.employer) {
        return;
    }
    const Span& name = history.spans[*index];
    if (may_go_on(history, entry, *index) || may_start_earlier(history, entry, *index)) {
        doubts.push_back({name.at.line, fmt::format("\"{}\" may be only a part of the employer's name.", name.text)});
    } else if (may_hold_more(name)) {
        doubts.push_back({name.at.line, fmt::format("\"{}\" may hold more than the employer's name.", name.text)});
    }
}

}  // namespace rolecall::builtin
