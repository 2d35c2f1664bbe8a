#include "record/outline/entry_dates.hpp"

#include <algorithm>
#include <array>

#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// How far to either side of a date its line is read, so that a very long line costs no more than many short ones.
constexpr std::size_t context_bytes = 300;
constexpr std::size_t most_head_words = 14;

constexpr auto separators = std::to_array<std::string_view>(
    {"\t", "|", "·", "•", "(", ")", "[", "]", ",", ";", ":", "-", "–", "—", "/", "*", "－", "▪", "●", "◦"});

/// The text on one side of a range, within its cell.
struct Side {
    std::string_view text;
    bool is_set_off = false;  ///< By the cell's edge or a sign.
    Wording wording{text};
};

Side side_before(const TextRange& text_range, std::string_view line) {
    auto text = line.substr(0, text_range.begin).substr(text_range.begin - std::min(text_range.begin, context_bytes));
    text = trim(text.substr(text.rfind('\t') + 1));
    return {text, text.empty() || text.ends_with('.') ||
                      std::ranges::any_of(separators, [&](auto sign) { return text.ends_with(sign); })};
}

Side side_after(const TextRange& text_range, std::string_view line) {
    auto text = line.substr(text_range.end, context_bytes);
    text = trim(text.substr(0, text.find('\t')));
    return {text, text.empty() || text == "." ||
                      std::ranges::any_of(separators, [&](auto sign) { return text.starts_with(sign); })};
}

/// Whether the line carries on a sentence that the line above left unfinished.
bool continues_sentence(int number, const WordedLines& lines) {
    if (number == 1 || is_bullet(lines.line(number).text) || lines.line(number).gap_above > 20) {
        return false;
    }
    const Line& above = lines.line(number - 1);
    const Wording& wording = lines.wording(number - 1);
    const auto text = std::string_view(above.text);
    if (wording.size() == 0 || wording.words().back().end != text.size() || text.size() > context_bytes ||
        above.bold != lines.line(number).bold || !reads_as_prose(text, wording)) {
        return false;
    }
    const bool hangs = is_bullet(text) && above.box && lines.line(number).indent > above.indent + 2 &&
                       lines.line(number).indent < above.indent + 30;
    return hangs || (wording.ends_with({WordTerm::joining, WordTerm::sentence}) &&
                     starts_lower_case(text.substr(wording.words().back().begin)));
}

bool names_job(const Wording& wording) {
    return wording.has({WordTerm::title, WordTerm::legal_form, WordTerm::self_employed, LabelTerm::client});
}

struct Surroundings {
    Side before;
    Side after;
    bool in_bullet = false;

    bool opens_cell() const { return before.wording.size() == 0; }
    bool follows_prose() const {
        return (in_bullet && before.wording.starts_with(WordTerm::verb)) || reads_as_prose(before.text, before.wording);
    }
};

/// "Environment: Oracle, Windows 2003-2008".
bool follows_other_label(const Side& before) {
    const auto length = before.wording.length_at(0, LabelTerm::other);
    return length > 0 &&
           before.text.substr(before.wording.words()[length - 1].end, 2).find(':') != std::string_view::npos;
}

/// A year that is a product's version, or runs on within a bullet that names no job.
bool is_mere_number(const Surroundings& around) {
    const Wording& before = around.before.wording;
    return !around.before.is_set_off &&
           (before.ends_with(WordTerm::product) ||
            (around.in_bullet && !around.opens_cell() && !names_job(before) && !states_job(before)));
}

bool range_heads_entry(const Surroundings& around) {
    const auto& [before, after, in_bullet] = around;
    if (states_job(around.opens_cell() ? after.wording : before.wording)) {
        return true;
    }
    if (around.opens_cell()) {
        return !in_bullet || names_job(after.wording) || !reads_as_prose(after.text, after.wording);
    }
    if (!before.is_set_off && !names_job(before.wording) && before.wording.size() > 7 &&
        before.wording.has(WordTerm::sentence) && after.text == ".") {
        return false;  // "Acme is an IATF firm supplying Ford since 1994."
    }
    if (!before.is_set_off && before.wording.has(CueTerm::formerly) && before.wording.size() > 5 && after.text == ".") {
        return false;  // "A maker of pumps, owned by Hale since 2018."
    }
    const bool is_named = !before.wording.starts_with(WordTerm::verb) && names_job(before.wording) && before.is_set_off;
    return (!around.follows_prose() || is_named) && !before.wording.has(WordTerm::honour) &&
           (after.is_set_off || !starts_lower_case(after.text) || after.wording.starts_with(CueTerm::as));
}

bool lone_date_heads_entry(const Surroundings& around, bool is_plain_year) {
    const auto& [before, after, in_bullet] = around;
    const bool is_named = names_job(before.wording) || names_job(after.wording);
    if (around.follows_prose() || reads_as_prose(after.text, after.wording) || before.wording.has(WordTerm::honour) ||
        after.wording.has(WordTerm::honour) || before.wording.ends_with(LabelTerm::other) ||
        (in_bullet && (!is_named || !before.is_set_off))) {
        return false;
    }
    if (around.opens_cell()) {
        return after.is_set_off || !is_plain_year || is_named ||
               after.wording.has({WordTerm::degree, WordTerm::school});
    }
    const bool follows_name = !before.wording.ends_with({WordTerm::joining, WordTerm::sentence}) ||
                              !starts_lower_case(before.text.substr(before.wording.words().back().begin));
    return after.is_set_off &&
           (before.is_set_off || (follows_name && (!is_plain_year || (is_named && before.wording.size() <= 12))));
}

}  // namespace

WordedLines worded_lines(const Document& document) {
    WordedLines lines{document, {}};
    lines.wordings.reserve(document.lines.size());
    for (const auto& line : document.lines) {
        lines.wordings.emplace_back(line.text);
    }
    return lines;
}

bool are_listed_together(const DateRange& first, const DateRange& second, const WordedLines& lines) {
    const TextRange& a = first.ranges.back();
    const TextRange& b = second.ranges.front();
    if (a.line != b.line || b.begin < a.end || b.begin > a.end + 6) {
        return false;
    }
    const auto gap = trim(std::string_view(lines.line(a.line).text).substr(a.end, b.begin - a.end));
    return gap == "," || gap == "&" || gap == ";" || (starts_lower_case(gap) && Wording(gap).is(WordTerm::joining));
}

bool heads_entry(const DateRange& range, const WordedLines& lines) {
    const TextRange& first = range.ranges.front();
    const TextRange& last = range.ranges.back();
    const std::string_view text = lines.line(first.line).text;
    const Surroundings around{side_before(first, text), side_after(last, lines.line(last.line).text), is_bullet(text)};
    const bool is_range = range.shape != RangeShape::lone;
    const bool is_carried_on = continues_sentence(first.line, lines) && text.find('\t') == std::string_view::npos;
    if (is_carried_on && (!is_range || !around.opens_cell() || starts_lower_case(range.written))) {
        return is_range && states_job(lines.wording(first.line - 1));
    }
    if (!is_range && range.start.date && range.start.date->day != 0 && first.line + 2 >= lines.count()) {
        return false;  // Beside the signature.
    }
    const Wording& before = around.before.wording;
    if ((around.opens_cell() && around.after.wording.size() == 0) || before.is({LabelTerm::dates, DateTerm::until})) {
        return true;
    }
    if (follows_other_label(around.before)) {
        return is_range && before.ends_with(LabelTerm::dates);
    }
    const bool is_plain_year = range.start.text.size() == 4;
    if (is_plain_year && is_mere_number(around)) {
        return false;
    }
    if (is_range) {
        return range_heads_entry(around);
    }
    const bool dates_statement = before.size() < 14 && before.has(CueTerm::worked) &&
                                 states_job(lines.wording(first.line)) &&
                                 (before.has(WordTerm::title) || around.after.wording.starts_with(CueTerm::as));
    return dates_statement || lone_date_heads_entry(around, is_plain_year);
}

bool reads_as_job(const DateRange& range, const WordedLines& lines, int first, int last) {
    const int own = range.ranges.front().line;
    for (const int number : {own, own - 1, own + 1, own - 2, own + 2}) {
        if (number < first || number > last ||
            (is_bullet(lines.line(number).text) && !is_bullet(lines.line(own).text))) {
            continue;
        }
        const Wording& wording = lines.wording(number);
        if (wording.has(WordTerm::degree) && !wording.has(WordTerm::title)) {
            return false;
        }
        if (names_job(wording) && (number == own || wording.size() <= 12)) {
            return true;
        }
    }
    return false;
}

bool is_in_work_history(const DateRange& range, const WordedLines& lines, const Section& section,
                        bool has_work_section) {
    if (!range.heads_entry) {
        return false;
    }
    if (is_for_roles(section.kind)) {
        return true;
    }
    const bool is_range = range.shape != RangeShape::lone;
    const bool is_job = reads_as_job(range, lines, section.first_line, section.last_line);
    if (section.kind == SectionKind::unknown || section.kind == SectionKind::top) {
        const bool has_heading = section.kind == SectionKind::unknown;
        const bool is_brief = lines.wording(range.start.line).size() <= most_head_words;
        return is_range ? is_job || !has_work_section
                        : is_job && (is_brief || !has_work_section || states_job(lines.wording(range.start.line))) &&
                              (has_heading || !has_work_section);
    }
    const bool is_voluntary = lines.wording(range.start.line).has(TypeTerm::volunteer) &&
                              lines.wording(range.start.line).has(WordTerm::title);
    return is_job && ((is_range && !has_work_section) || is_voluntary) &&
           !is_membership(lines.wording(range.start.line)) && section.kind != SectionKind::education;
}

}  // namespace rolecall
