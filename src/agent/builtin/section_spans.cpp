#include "agent/builtin/section_spans.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <span>

#include "agent/builtin/evidence.hpp"
#include "agent/builtin/seams.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t longest_name = 200;

bool is_prose_by_itself(const Span& span, bool in_description) {
    if (span.range != nullptr || span.hint == Hint::other) {
        return span.range == nullptr;
    }
    const bool is_value = span.is_labelled && span.wording.size() <= 8;
    const bool opens_with_verb =
        span.wording.starts_with(WordTerm::verb) && title_evidence(span) < strong && employer_evidence(span) < strong;
    return !is_value && ((opens_with_verb && in_description) || reads_as_prose(span.text, span.wording));
}

/// A cell that reads as prose may still open with a name: "Acme Ltd - a maker of small pumps".
void mark_prose(const Cv& cv, const Cell& cell, std::vector<Span>& spans) {
    constexpr std::size_t most_leading_names = 7;
    const Wording wording(cell.text);
    const bool is_dated = cell.text.find(date_mask) != std::string::npos;
    const bool is_beside_dates = cv.is_dated(cell.first_line());
    if (!is_dated && !is_beside_dates && states_job(wording) && !cv.holds_only_dates(cell.last_line() + 1)) {
        // "Worked as a team lead for the migration" describes a job; "Worked as a clerk at Acme Ltd" is one.
        const bool names_employer = std::ranges::any_of(spans, [](const Span& span) {
            return span.hint == Hint::employer && !starts_lower_case(span.text) && employer_evidence(span) >= strong &&
                   !span.wording.has(WordTerm::field);
        });
        if (!names_employer && (cell.is_bullet || !cv.holds_only_dates(cell.first_line() - 1))) {
            std::ranges::for_each(spans, [](Span& span) { span.is_prose = true; });
            return;
        }
    }
    const bool is_hinted = std::ranges::any_of(spans, &Span::is_labelled) || states_job(wording);
    const bool is_sentence = !is_dated && !is_hinted && reads_as_prose(cell.text, wording);
    std::size_t names = 0;
    bool has_prose = false;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        Span& span = spans[index];
        const bool is_break =
            is_beside_dates || (span.joint != Joint::comma && span.joint != Joint::cue && span.joint != Joint::space);
        names = !has_prose && is_break && index < most_leading_names ? index : names;
        span.is_prose = is_prose_by_itself(span, cell.is_bullet || is_sentence);
        has_prose = has_prose || span.is_prose;
    }
    for (std::size_t index = 0; is_sentence && index < spans.size(); ++index) {
        spans[index].is_prose = index >= names || (cell.is_bullet && !spans[index].look.bold);
        spans[index].leads_prose = !is_beside_dates;
    }
}

/// The person's name or a page number, typed at the top of a page.
bool is_page_head(const Cv& cv, const Span& span, const Section& section) {
    return section.kind != SectionKind::top && !cv.is_dated(span.at.line) && !span.is_labelled && !span.text.empty() &&
           (folded_words(span.text) == cv.person ||
            (span.wording.starts_with(HeadingTerm::document) && span.wording.size() <= 4 &&
             (span.wording.size() == 1 || starts_with_digit(span.wording.words()[1].folded))));
}

/// The second line of "Environment: Java, Oracle, ...".
bool runs_on_list(const Cv& cv, const Span& before, const Cell& cell) {
    const Line& line = cv.line(cell.first_line());
    return before.hint == Hint::other && before.joint == Joint::comma && line.gap_above == 0 && !line.bold &&
           !cv.is_dated(cell.first_line()) && !cv.is_dated(cell.first_line() + 1) &&
           std::ranges::count(cell.text, ',') >= 3;
}

bool is_bare_label(const Span& span) {
    return span.text.empty() && span.range == nullptr;
}

/// A table's header row: the hint of each column, and where the column starts.
struct Column {
    Hint hint = Hint::none;
    std::size_t cell = 0;
    int left = 0;
};

int left_of(const Cv& cv, const Span& span) {
    const auto& lefts = cv.line(span.at.line).cell_lefts;
    return span.cell < lefts.size() ? lefts[span.cell] : 0;
}

std::vector<Column> header_at(const Cv& cv, const std::vector<Span>& spans, std::size_t first, std::size_t end) {
    std::vector<Column> columns;
    for (std::size_t index = first; index < end; ++index) {
        if (spans[index].range != nullptr) {
            return {};
        }
        if (spans[index].joint == Joint::cell) {
            columns.push_back({spans[index].hint, spans[index].cell, left_of(cv, spans[index])});
        }
    }
    const auto row = std::span(spans).subspan(first, end - first);
    const auto labels = static_cast<std::size_t>(std::ranges::count_if(row, is_bare_label));
    const bool has_colon = cv.line(spans[first].at.line).text.find(':') != std::string::npos;
    const auto names = [&](Hint hint) { return std::ranges::count(columns, hint, &Column::hint) > 0; };
    const bool is_header = 2 * labels > columns.size() || (names(Hint::title) && names(Hint::employer));
    return labels >= 2 && is_header && (!has_colon || labels == columns.size()) ? columns : std::vector<Column>{};
}

Hint hint_by_column(const Cv& cv, const Span& span, const std::vector<Column>& columns) {
    const Line& line = cv.line(span.at.line);
    const auto cells = static_cast<std::size_t>(std::ranges::count(line.text, '\t')) + 1;
    const int left = left_of(cv, span);
    for (const auto& column : columns) {
        if (cells == columns.back().cell + 1 ? column.cell == span.cell
                                             : left != 0 && std::abs(column.left - left) <= 6) {
            return column.hint;
        }
    }
    return Hint::none;
}

void give_hint(std::vector<Span>& spans, std::size_t index, Hint hint) {
    if (hint == Hint::none || hint == Hint::dates || spans[index].hint != Hint::none || spans[index].range != nullptr) {
        return;
    }
    spans[index].hint = hint;
    spans[index].is_labelled = true;
    for (std::size_t at = index; at < spans.size() && (at == index || spans[at].joint != Joint::cell); ++at) {
        spans[at].is_prose =
            spans[at].range == nullptr && (hint == Hint::other || (spans[at].is_prose && spans[at].wording.size() > 8));
    }
}

/// What opens several lines of a form, before a colon or a tab, is a label though the vocabulary lacks it.
void mark_unknown_labels(const Cv& cv, std::vector<Span>& spans) {
    const auto is_field = [](const Span& span) {
        return span.is_labelled && span.hint != Hint::other && span.cell == 0;
    };
    const bool is_form = std::ranges::count_if(spans, is_field) >= 3;
    std::map<std::string, std::vector<Span*>> openers;
    for (auto& span : spans) {
        const auto rest = trim(std::string_view(cv.line(span.at.line).text).substr(span.at.end, 4));
        const bool has_tab = cv.line(span.at.line).text[span.at.end] == '\t';
        const bool is_marked = is_form ? has_tab || rest.starts_with(':') : rest == ":";
        if (span.is_name() && !span.is_labelled && span.cell == 0 && span.joint == Joint::cell && is_marked &&
            !span.wording.has(WordTerm::title)) {
            openers[folded_words(span.text)].push_back(&span);
        }
    }
    for (const auto& [words, same] : openers) {
        for (Span* span : same.size() > 1 ? same : std::vector<Span*>{}) {
            span->hint = hint_within(span->wording);
            span->is_labelled = true;
            span->text.clear();
        }
    }
}

void pass_on_labels(const Cv& cv, std::vector<Span>& spans) {
    std::vector<Column> columns;
    for (std::size_t first = 0, end = 0; first < spans.size(); first = end) {
        while (end < spans.size() && spans[end].at.line <= spans[first].at.line) {
            ++end;
        }
        if (auto header = header_at(cv, spans, first, end); !header.empty()) {
            columns = std::move(header);
            std::for_each(spans.begin() + static_cast<std::ptrdiff_t>(first),
                          spans.begin() + static_cast<std::ptrdiff_t>(end), [](Span& span) { span.text.clear(); });
            continue;
        }
        for (std::size_t index = first; index < end; ++index) {
            const Span& span = spans[index];
            if (!is_bare_label(span)) {
                give_hint(
                    spans, index,
                    span.joint == Joint::cell && !columns.empty() ? hint_by_column(cv, span, columns) : Hint::none);
            } else if (index + 1 < end || (index + 1 < spans.size() && span.hint != Hint::other)) {
                give_hint(spans, index + 1, span.hint);
            }
        }
    }
    std::erase_if(spans, is_bare_label);
}

std::size_t unknown_words(const Span& span) {
    std::size_t count = 0;
    for (std::size_t place = 0; place < span.wording.size(); ++place) {
        count += span.wording.is_known(place) ? 0 : 1;
    }
    return count;
}

/// "Amazon Web Services (AWS)".
bool is_acronym_of(const Span& acronym, const Span& name) {
    std::size_t matched = 0;
    for (const auto& word : name.wording.words()) {
        matched += matched < acronym.text.size() && name.text[word.begin] == acronym.text[matched] ? 1 : 0;
    }
    return matched >= 2 && matched == acronym.text.size();
}

bool goes_on_after_bracket(const Span& span) {
    return span.is_name() && span.wording.size() <= 4 &&
           span.wording.ends_with({WordTerm::legal_form, WordTerm::organisation}) && title_evidence(span) < 0;
}

bool are_one_name(const Span& span, const Span& next, const Span* after) {
    if (!span.is_name() || !next.is_name() || next.hint != Hint::none || span.text.size() > longest_name) {
        return false;
    }
    const bool is_form = next.wording.consists_of({WordTerm::legal_form, WordTerm::joining}) &&
                         next.wording.has(WordTerm::legal_form) && !is_region(next);
    if (next.joint == Joint::bracket) {
        if (is_acronym_of(next, span)) {
            return true;
        }
        // "Acme (UK) Ltd"
        return after != nullptr && after->joint == Joint::after_bracket && goes_on_after_bracket(*after) &&
               title_evidence(span) < strong && title_evidence(next) < strong;
    }
    if (next.joint == Joint::after_bracket) {
        return span.text.ends_with(')') && goes_on_after_bracket(next);
    }
    if (next.joint == Joint::cell || next.joint == Joint::date || next.joint == Joint::cue ||
        next.joint == Joint::space) {
        return false;
    }
    const bool looks_alike = span.look.bold == next.look.bold && span.look.italic == next.look.italic;
    const bool are_titles = title_evidence(span) >= strong && title_evidence(next) >= strong &&
                            !is_career_break(span) &&
                            !next.wording.is({TypeTerm::contract, TypeTerm::freelance, TypeTerm::volunteer}) &&
                            (!next.wording.is(TypeTerm::internship) || next.joint == Joint::comma) &&
                            span.hint != Hint::employer && unknown_words(span) < 2 && unknown_words(next) < 2;
    // "Baker, Smith & Jones"
    const bool are_partners = next.joint == Joint::comma && span.wording.size() == 1 && !span.wording.is_known(0) &&
                              (next.text.find('&') != std::string::npos ||
                               (next.wording.size() == 3 && next.wording.words()[1].folded == "and")) &&
                              !next.wording.is_known(0);
    const bool is_campus = next.joint == Joint::comma && span.wording.has(WordTerm::school) &&
                           span.wording.has(WordTerm::campuses) && !is_region(next) && next.wording.size() <= 2 &&
                           span.text.find(',') == std::string::npos && !is_degree(next) && title_evidence(next) < 0 &&
                           (after == nullptr || after->joint != Joint::comma || !is_region(*after));
    return is_form || (looks_alike && (are_titles || are_partners || is_campus));
}

/// "Walmart Dallas, TX", "Mercy Hospital Smallville, KS".
std::size_t town_start_in(const Span& span, const Span& next) {
    const Wording& wording = span.wording;
    if (!span.is_name() || next.joint != Joint::comma || !is_region(next) || is_place(span)) {
        return 0;
    }
    const bool is_code = next.wording.starts_with(WordTerm::region_code) && !next.wording.starts_with(WordTerm::region);
    const auto follows_hyphen = [&](std::size_t place) {
        return place > 0 && span.text[wording.words()[place].begin - 1] == '-';
    };
    std::size_t start = wording.size() - wording.length_before(wording.size(), WordTerm::town);
    if (start == wording.size()) {
        const bool has_hyphen = span.text.find('-') != std::string::npos;
        do {
            --start;
        } while (start > 0 && wording.size() - start < 3 && !follows_hyphen(start) &&
                 (has_hyphen || !wording.is_known(start - 1)));
        const bool follows_noun =
            start > 1 && (follows_hyphen(start) ||
                          wording.covers(start - 1, {WordTerm::organisation, WordTerm::legal_form, WordTerm::title}));
        const bool follows_name = start > 0 && wording.covers(start - 1, {WordTerm::employer, WordTerm::legal_form});
        const bool is_unknown = follows_hyphen(start) || !wording.is_known(start);
        start = is_code && is_unknown && (follows_noun || follows_name) ? start : 0;
    }
    const bool is_in_name = start > 0 && (wording.covers(start - 1, {WordTerm::joining, WordTerm::place_filler}) ||
                                          (!is_code && wording.covers(start - 1, WordTerm::school)));
    return is_in_name ? 0 : start;
}

std::vector<Span> with_towns_apart(std::vector<Span> spans) {
    std::vector<Span> parted;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        if (const auto town = index + 1 < spans.size() ? town_start_in(spans[index], spans[index + 1]) : 0; town > 0) {
            auto [name, place] = parted_at(spans[index], town);
            place.hint = Hint::place;
            parted.push_back(std::move(name));
            parted.push_back(std::move(place));
        } else {
            parted.push_back(std::move(spans[index]));
        }
    }
    return parted;
}

std::vector<Span> with_names_whole(std::vector<Span> spans) {
    std::vector<Span> whole;
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const Span* after = index + 1 < spans.size() ? &spans[index + 1] : nullptr;
        if (!whole.empty() && are_one_name(whole.back(), spans[index], after)) {
            append(whole.back(), spans[index]);
            while (whole.size() > 1 && whole.back().text.find('&') != std::string::npos &&
                   are_one_name(whole[whole.size() - 2], whole.back(), after)) {
                append(whole[whole.size() - 2], whole.back());
                whole.pop_back();
            }
        } else {
            whole.push_back(std::move(spans[index]));
        }
    }
    return whole;
}

/// "Hays (client: Acme)", "Hays, on assignment at Acme": the name before a client is the agency.
void mark_agencies(std::vector<Span>& spans) {
    for (std::size_t index = 1; index < spans.size(); ++index) {
        if (spans[index].hint != Hint::client || spans[index].joint == Joint::cell) {
            continue;
        }
        std::size_t before = index - 1;
        while (before > 0 && spans[before].joint != Joint::cell && is_place_among(spans, before)) {
            --before;
        }
        Span& span = spans[before];
        if (span.is_name() &&
            (span.hint == Hint::employer || (span.hint == Hint::none && employer_evidence(span) > 0))) {
            span.hint = Hint::agency;
        }
    }
}

}  // namespace

std::vector<Span> spans_of(const Cv& cv, const Section& section) {
    std::vector<Span> spans;
    for (const auto& cell : cells_of(cv, section)) {
        auto own = cut(cv, cell);
        mark_prose(cv, cell, own);
        if (!own.empty() && section.kind != SectionKind::contact &&
            (is_page_head(cv, own.front(), section) || (!spans.empty() && runs_on_list(cv, spans.back(), cell)))) {
            std::ranges::for_each(own, [](Span& span) { span.is_prose = true; });
        }
        std::ranges::move(own, std::back_inserter(spans));
    }
    mark_unknown_labels(cv, spans);
    pass_on_labels(cv, spans);
    spans = with_names_whole(with_towns_apart(std::move(spans)));
    mark_agencies(spans);
    return spans;
}

}  // namespace rolecall::builtin
