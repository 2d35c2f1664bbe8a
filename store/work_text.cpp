#include "store/work_text.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"
#include "lexicon/person_terms.hpp"
#include "lexicon/wording.hpp"
#include "record/outline/outline.hpp"
#include "store/search_terms.hpp"

namespace rolecall {
namespace {

constexpr std::size_t fewest_words_of_prose = 10;
constexpr int last_headline = 8;

/// "Nationality: Irish" and "Born 1980", but not "Address customers' complaints" or "Weight training".
bool opens_personal_detail(std::string_view cell, const Wording& wording, bool ends_line) {
    static const Terms labels{PersonTerm::birth,   PersonTerm::identity, PersonTerm::other_name, PersonTerm::kin,
                              PersonTerm::address, PersonTerm::detail,   PersonTerm::email,      PersonTerm::link,
                              LabelTerm::name,     LabelTerm::phone};
    const std::size_t length = wording.length_at(0, labels);
    if (length == 0) {
        return false;
    }
    const auto gap = wording.gap_before(cell, length);
    return gap.find(':') != std::string_view::npos || gap == " - " || wording.starts_with(PersonTerm::birth) ||
           (length == wording.size() && !ends_line);
}

bool is_street_address(std::string_view cell, const Wording& wording) {
    return wording.has({WordTerm::street, PersonTerm::dwelling}) &&
           cell.find_first_of("0123456789") != std::string_view::npos;
}

/// "John Cook" is a name, even where the record has missed it.
bool is_headline(std::string_view cell, const Wording& wording) {
    return wording.has({WordTerm::title, WordTerm::field}) && !wording.starts_with(WordTerm::given_name) &&
           !wording.has(WordTerm::street) &&
           std::ranges::count_if(cell, [](char c) { return c >= '0' && c <= '9'; }) < 3;
}

/// With a tab in place of each email address, link and mark that parts a line.
std::string in_cells(std::string line, const Person& person, bool is_personal_zone) {
    static const RE2 parting(R"(\S+@\S+|(?:https?://|www\.)\S+|\S+\.[a-z]{2,}/\S+|[|•·])");
    RE2::GlobalReplace(&line, parting, "\t");
    if (person.name && (is_personal_zone || person.name->find(' ') != std::string::npos)) {
        boost::replace_all(line, *person.name, "\t");
    }
    if (person.location && is_personal_zone) {
        boost::replace_all(line, *person.location, "\t");
    }
    return line;
}

/// However it is capitalised, as in a page's footer. A name of one word may be a trade's word too.
std::string without_name(const std::string& phrase, const std::string& name) {
    if (name.find(' ') == std::string::npos) {
        return phrase == name ? "" : phrase;
    }
    return std::string(trim(boost::replace_all_copy(' ' + phrase + ' ', ' ' + name + ' ', " ")));
}

WorkLine work_in(const std::string& line, int number, const std::string& name, bool is_personal_zone) {
    WorkLine work{.number = number};
    const auto cells = split(line, '\t');
    for (const auto& cell : cells) {
        const Wording wording(cell);
        if (opens_personal_detail(cell, wording, &cell == &cells.back())) {
            break;
        }
        const bool is_prose = wording.size() >= fewest_words_of_prose;
        const bool is_title = is_personal_zone && !is_prose && is_headline(cell, wording);
        const bool is_personal = is_personal_zone ? !is_title && (!is_prose || is_street_address(cell, wording))
                                                  : wording.consists_of(PersonTerm::status) ||
                                                        (!is_prose && is_street_address(cell, wording));
        if (is_personal || wording.starts_with(WordTerm::career_break)) {
            continue;
        }
        if (const auto phrase = without_name(phrase_of(cell), name); !phrase.empty()) {
            work.phrase += work.phrase.empty() ? phrase : ' ' + phrase;
            work.is_headline = work.is_headline || (is_title && number <= last_headline);
        }
    }
    return work;
}

}  // namespace

bool names_career_break(std::string_view text) {
    return Wording(text).starts_with(WordTerm::career_break);
}

std::vector<WorkLine> work_lines(const Document& document, const Person& person) {
    // Only the sections and the parties are used, and the year settles neither.
    const Outline outline = outline_of(document, {.year = 2030});
    const std::string name = phrase_of(person.name.value_or(""));
    std::vector<WorkLine> lines;
    for (int number = 1; number <= static_cast<int>(document.lines.size()); ++number) {
        if (is_about_others(outline, number)) {
            continue;
        }
        const auto kind = section_at(outline.sections, number).kind;
        // A CV without headings is all head.
        const bool is_head = kind == SectionKind::top && number <= 2 * last_headline;
        const bool is_personal_zone = is_head || kind == SectionKind::contact;
        const auto cells = in_cells(document.lines[number - 1].text, person, is_personal_zone);
        if (auto work = work_in(cells, number, name, is_personal_zone); !work.phrase.empty()) {
            lines.push_back(std::move(work));
        }
    }
    return lines;
}

}  // namespace rolecall
