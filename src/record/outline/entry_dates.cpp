#include "record/outline/entry_dates.hpp"

#include <algorithm>
#include <array>

#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// How far to either side of a date its line is read, so that a very long line costs no more than many short ones.
constexpr std::size_t context_bytes = 300;

constexpr auto separators = std::to_array<std::string_view>(
    {"\t", "|", "·", "•", "(", ")", "[", "]", ",", ";", ":", "-", "–", "—", "/", "*", "－", "▪", "●", "◦"});

/// The text on one side of a range, within its cell.
struct Side {
    std::string_view text;
    bool is_set_off = false;  ///< By the cell's edge or a sign.
};

Side side_before(const Stretch& stretch, std::string_view line) {
    auto text = line.substr(0, stretch.begin).substr(stretch.begin - std::min(stretch.begin, context_bytes));
    text = trim(text.substr(text.rfind('\t') + 1));
    return {text, text.empty() || std::ranges::any_of(separators, [&](auto sign) { return text.ends_with(sign); })};
}

Side side_after(const Stretch& stretch, std::string_view line) {
    auto text = line.substr(stretch.end, context_bytes);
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
    const Stretch& a = first.stretches.back();
    const Stretch& b = second.stretches.front();
    if (a.line != b.line || b.begin < a.end || b.begin > a.end + 6) {
        return false;
    }
    const auto gap = trim(std::string_view(lines.line(a.line).text).substr(a.end, b.begin - a.end));
    return gap == "," || gap == "&" || gap == ";" || (starts_lower_case(gap) && Wording(gap).is(WordTerm::joining));
}

bool heads_entry(const DateRange& range, const WordedLines& lines) {
    const Stretch& first = range.stretches.front();
    const Stretch& last = range.stretches.back();
    const std::string_view text = lines.line(first.line).text;
    const Side before = side_before(first, text);
    const Side after = side_after(last, lines.line(last.line).text);
    const Wording words_before(before.text);
    const Wording words_after(after.text);
    const bool is_range = range.shape != RangeShape::lone;
    const bool opens_cell = words_before.size() == 0;
    const bool is_carried_on = text.find('\t') == std::string_view::npos && continues_sentence(first.line, lines);

    if (is_carried_on && (!is_range || !opens_cell || starts_lower_case(range.written))) {
        return is_range && states_job(lines.wording(first.line - 1));
    }
    if (!is_range && range.start.date && range.start.date->day != 0 && first.line + 2 >= lines.count()) {
        return false;  // Beside the signature.
    }
    if ((opens_cell && words_after.size() == 0) || words_before.is(LabelTerm::dates)) {
        return true;
    }
    const bool is_bare_year = range.start.text.size() == 4 && !before.is_set_off;
    if (is_bare_year && (words_before.ends_with(WordTerm::product) ||
                         (is_bullet(text) && !opens_cell && !names_job(words_before) && !states_job(words_before)))) {
        return false;
    }
    const bool opens_as_sentence = is_bullet(text) && words_before.starts_with(WordTerm::verb);
    const bool is_prose = opens_as_sentence || reads_as_prose(before.text, words_before);
    if (const auto label = words_before.length_at(0, LabelTerm::other);
        label > 0 && before.text.substr(words_before.words()[label - 1].end, 2).find(':') != std::string_view::npos) {
        return is_range && words_before.ends_with(LabelTerm::dates);
    }
    if (is_range) {
        if (states_job(words_before) || (opens_cell && states_job(words_after))) {
            return true;
        }
        if (opens_cell) {
            return !is_bullet(text) || names_job(words_after) || !reads_as_prose(after.text, words_after);
        }
        const bool is_named = !words_before.starts_with(WordTerm::verb) && names_job(words_before) && before.is_set_off;
        return (!is_prose || is_named) && !words_before.has(WordTerm::honour) &&
               (after.is_set_off || !starts_lower_case(after.text) || words_after.starts_with(CueTerm::as));
    }
    if (words_before.size() < 14 && states_job(lines.wording(first.line)) && words_before.has(CueTerm::worked) &&
        (words_before.has(WordTerm::title) || words_after.starts_with(CueTerm::as))) {
        return true;
    }
    if (is_prose || words_before.has(WordTerm::honour) || words_after.has(WordTerm::honour) ||
        words_before.ends_with(LabelTerm::other)) {
        return false;
    }
    const bool is_named = names_job(words_before) || names_job(words_after);
    if (reads_as_prose(after.text, words_after) || (is_bullet(text) && (!is_named || !before.is_set_off))) {
        return false;
    }
    const bool is_plain_year = range.start.text.size() == 4;
    if (opens_cell) {
        return after.is_set_off || !is_plain_year || is_named || words_after.has({WordTerm::degree, WordTerm::school});
    }
    const bool follows_name = !words_before.ends_with({WordTerm::joining, WordTerm::sentence}) ||
                              !starts_lower_case(before.text.substr(words_before.words().back().begin));
    return after.is_set_off &&
           (before.is_set_off ||
            (follows_name && (!is_plain_year || (is_named && !is_bullet(text) && words_before.size() <= 12))));
}

bool reads_as_job(const DateRange& range, const WordedLines& lines, int first, int last) {
    const int own = range.stretches.front().line;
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
    if (section.kind == SectionKind::work || section.kind == SectionKind::volunteering) {
        return true;
    }
    const bool is_range = range.shape != RangeShape::lone;
    const bool is_job = reads_as_job(range, lines, section.first_line, section.last_line);
    if (section.kind == SectionKind::unknown || section.kind == SectionKind::top) {
        const bool has_heading = section.kind == SectionKind::unknown;
        return is_range ? is_job || !has_work_section : is_job && (has_heading || !has_work_section);
    }
    const bool is_voluntary = lines.wording(range.start.line).has(TypeTerm::volunteer) &&
                              lines.wording(range.start.line).has(WordTerm::title);
    return is_range && is_job && (!has_work_section || is_voluntary) && section.kind != SectionKind::education;
}

}  // namespace rolecall
