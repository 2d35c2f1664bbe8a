#include "reader/skills.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <span>

#include "reader/spans/cells.hpp"
#include "record/outline/look.hpp"
#include "record/outline/prose.hpp"

namespace rolecall::builtin {
namespace {

constexpr std::size_t most_skill_words = 6;
constexpr std::size_t most_skills = 200;
constexpr auto item_separators =
    std::to_array<std::string_view>({",", ";", "|", "•", "·", "●", "▪", "○", "★", " - ", " – ", " — ", " / ", ". "});

/// Cut at item_separators outside brackets.
std::vector<std::string_view> items_of(std::string_view text) {
    std::vector<std::string_view> items;
    std::size_t begin = 0;
    bool in_brackets = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        in_brackets = (in_brackets || text[at] == '(') && text[at] != ')';
        const auto* separator =
            std::ranges::find_if(item_separators, [&](auto sign) { return text.substr(at).starts_with(sign); });
        if (!in_brackets && separator != item_separators.end()) {
            items.push_back(text.substr(begin, at - begin));
            begin = at + separator->size();
            at = begin - 1;
        }
    }
    items.push_back(text.substr(begin));
    return items;
}

/// Without "and" before it, or a level or a full stop after it.
std::string_view bare(std::string_view item) {
    item = trim(item);
    if (const auto open = item.find('('); open != std::string_view::npos) {
        const Wording aside(item.substr(open));
        const bool is_level =
            aside.has({WordTerm::skill_level, DateTerm::duration}) || item.find(',') != std::string_view::npos;
        item = is_level ? item.substr(0, open) : item;
    }
    const Wording wording(item);
    if (wording.size() == 0) {
        return {};
    }
    std::size_t first = wording.size() > 1 && starts_lower_case(item) && wording.starts_with(WordTerm::joining) ? 1 : 0;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        const auto cue = wording.length_at(place, CueTerm::knows);
        first = cue > 0 && place + cue < wording.size() ? place + cue : first;
    }
    std::size_t begin = wording.words()[first].begin;
    begin -= begin > 0 && item[begin - 1] == '.' ? 1 : 0;
    return item.substr(begin, item.find_first_not_of("+#)", wording.words().back().end) - begin);
}

bool is_skill(std::string_view item) {
    const Wording wording(item);
    return wording.size() > 0 && wording.size() <= most_skill_words && item.find(date_mask) == std::string_view::npos &&
           item.find('@') == std::string_view::npos &&
           item.find_first_not_of("0123456789%/+. ") != std::string_view::npos &&
           !wording.consists_of({WordTerm::skill_level, WordTerm::language, WordTerm::joining, DateTerm::duration}) &&
           !wording.starts_with({WordTerm::language, WordTerm::sentence}) && !wording.is(HeadingTerm::other) &&
           !wording.starts_with(HeadingTerm::document);
}

/// A group's name: a cell before a list, or a line that stands out above one.
bool is_group_name(const Cv& cv, const Cell& cell, const Cell& next) {
    if (cell.text.find(',') != std::string::npos || cell.is_bullet) {
        return false;
    }
    const Stretch& at = cell.parts.front().from;
    const Stretch& next_at = next.parts.front().from;
    const Look look = look_of(cv.line(at.line), at.begin, at.end);
    const Look next_look = look_of(cv.line(next_at.line), next_at.begin, next_at.end);
    const Wording wording(cell.text);
    const bool names_group = wording.has(HeadingTerm::skills) &&
                             wording.consists_of({HeadingTerm::skills, HeadingTerm::filler, HeadingTerm::other,
                                                  HeadingTerm::work, WordTerm::joining});
    return names_group || (look.bold && !next_look.bold) ||
           (look.size > next_look.size && !is_same_size(look, next_look)) ||
           (at.line == next_at.line && cell.index == 0 &&
            (next.text.find(',') != std::string::npos || next.text.starts_with(':')));
}

/// Under "Highlights", some CVs have nothing but items of a few words.
bool is_list_of_keywords(const Cv& cv, const Section& section) {
    constexpr int fewest_items = 3;
    for (int line = section.first_line + 1; line <= section.last_line; ++line) {
        const std::string& text = cv.line(line).text;
        const auto cells = static_cast<std::size_t>(std::ranges::count(text, '\t')) + 1;
        if (!is_bullet(text) || has_digit(text) || cv.wording(line).size() > 4 * cells) {
            return false;
        }
    }
    return section.last_line - section.first_line >= fewest_items;
}

/// "Languages" heads a list of skills where it names no spoken language.
bool lists_skills(const Cv& cv, const Section& section) {
    if (section.kind == SectionKind::other && cv.wording(section.first_line).has(HeadingTerm::summary)) {
        return is_list_of_keywords(cv, section);
    }
    if (section.kind != SectionKind::other || !cv.wording(section.first_line).is(HeadingTerm::languages)) {
        return section.kind == SectionKind::skills;
    }
    const auto lines = std::span(cv.wordings)
                           .subspan(static_cast<std::size_t>(section.first_line - 1),
                                    static_cast<std::size_t>(section.last_line - section.first_line) + 1);
    return std::ranges::none_of(lines.first(std::min<std::size_t>(lines.size(), 2)), [](const Wording& line) {
        return line.has({WordTerm::language, WordTerm::skill_level});
    });
}

/// The bytes of a cell that are its label: up to a colon, or in bold before a plain list.
std::size_t label_end(const Cv& cv, const Cell& cell) {
    if (const auto colon = cell.text.find(':'); colon != std::string::npos) {
        return colon + 1;
    }
    const Stretch& at = cell.parts.front().from;
    const auto& runs = cv.line(at.line).runs;
    const auto run = std::ranges::upper_bound(runs, at.begin, {}, &StyleRun::end);
    const bool is_label = run != runs.end() && std::next(run) != runs.end() && run->bold && run->end < at.end &&
                          !std::next(run)->bold && !cv.is_scanned(at.line) &&
                          cell.text.find(',') != std::string::npos && cell.text.find(',') > run->end - at.begin + 1;
    return is_label ? run->end - at.begin : 0;
}

/// "Interests: ..." and "Driving licence: ...", under a heading such as "Skills and interests".
bool has_other_label(const Cv& cv, int line) {
    const std::string_view text = cv.line(line).text;
    const auto end = text.find_first_of(":\t");
    return end != std::string_view::npos && Wording(text.substr(0, end)).has(LabelTerm::no_skill) &&
           !Wording(text.substr(0, end)).has(HeadingTerm::skills);
}

/// The place and date of a signature or a footer.
std::set<int> lines_with_day(const Outline& outline) {
    std::set<int> lines;
    for (const auto& range : outline.dates) {
        if (range.shape == RangeShape::lone && range.start.date &&
            (range.start.date->day != 0 || range.order_ambiguous)) {
            lines.insert(range.start.line);
        }
    }
    return lines;
}

std::vector<std::string> lists_in_sections(const Cv& cv) {
    const auto signed_lines = lines_with_day(cv.outline);
    std::vector<std::string> lists;
    for (const auto& section : cv.outline.sections) {
        const auto cells = lists_skills(cv, section) ? cells_of(cv, section) : std::vector<Cell>{};
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Cell& cell = cells[index];
            const std::size_t start = label_end(cv, cell);
            const bool is_list = start > 0 || index + 1 == cells.size() || !is_group_name(cv, cell, cells[index + 1]);
            if (is_list && !has_other_label(cv, cell.first_line()) && !signed_lines.contains(cell.first_line())) {
                lists.push_back(cell.text.substr(start));
            }
        }
    }
    return lists;
}

/// "Pricing • Key Accounts • Negotiation", above the first job.
bool is_row_of_keywords(const Cv& cv, int line) {
    const std::string_view text = cv.line(line).text;
    const Section& section = section_at(cv.outline.sections, line);
    const bool is_summary =
        section.kind == SectionKind::top || cv.wording(section.first_line).has(HeadingTerm::summary);
    return is_summary && holds_any(text, {" • ", " | ", " · "}) && items_of(text).size() >= 4 && !has_digit(text) &&
           !holds_any(text, {"@", ".com"}) &&
           !cv.wording(line).has({WordTerm::title, WordTerm::town, WordTerm::region});
}

/// For a CV with no such section: "Software: AutoCAD, Revit" and "Good knowledge of Selenium, JIRA, Postman".
std::vector<std::string> lists_elsewhere(const Cv& cv) {
    std::vector<std::string> lists;
    for (int number = 1; number <= cv.count(); ++number) {
        const Wording& wording = cv.wording(number);
        const std::string_view text = cv.line(number).text;
        if (section_at(cv.outline.sections, number).kind == SectionKind::work) {
            continue;
        }
        if (is_row_of_keywords(cv, number)) {
            lists.emplace_back(text);
            continue;
        }
        for (std::size_t place = 0; place < std::min<std::size_t>(wording.size(), 4); ++place) {
            const auto length = wording.length_at(place, {HeadingTerm::skills, CueTerm::knows});
            auto rest = length == 0 ? std::string_view() : text.substr(wording.words()[place + length - 1].end);
            const bool is_labelled =
                trim(rest).starts_with(':') || (place == 0 && rest.starts_with('\t') && holds_any(rest, {",", ";"}));
            rest = rest.substr(std::min(rest.size(), rest.find_first_not_of(": \t")));
            rest = rest.substr(0, rest.find('\t'));
            if (is_labelled || (wording.covers(place, CueTerm::knows) && std::ranges::count(rest, ',') >= 2)) {
                lists.emplace_back(rest);
                break;
            }
        }
    }
    return lists;
}

}  // namespace

std::vector<std::string> read_skills(const Cv& cv) {
    std::vector<std::string> skills;
    std::set<std::string> seen;
    auto lists = lists_in_sections(cv);
    if (!has_section(cv.outline, SectionKind::skills)) {
        std::ranges::move(lists_elsewhere(cv), std::back_inserter(lists));
    }
    for (const auto& list : lists) {
        for (const auto item : items_of(list)) {
            const auto skill = bare(item);
            if (is_skill(skill) && folded_words(skill) != cv.person && skills.size() < most_skills &&
                seen.insert(fold(skill)).second) {
                skills.emplace_back(skill);
            }
        }
    }
    return skills;
}

}  // namespace rolecall::builtin
