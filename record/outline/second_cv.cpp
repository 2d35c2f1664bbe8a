// A second CV has a head of its own, and then the main sections again. So has the same CV in a second language, but
// that repeats the name or an address.
#include <algorithm>
#include <array>
#include <set>

#include "record/outline/attribution.hpp"
#include "record/outline/names.hpp"
#include "record/outline/others.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

constexpr int lines_of_a_second_head = 45;
constexpr int most_heads_tried = 400;

bool is_main_section(const Section& section) {
    return section.heading_end > 0 && (section.kind == SectionKind::work || section.kind == SectionKind::education);
}

class SecondCvFinder {
public:
    SecondCvFinder(const WordedLines& lines, const Outline& outline) : page_(lines, outline) {
        for (int number = 1; number <= page_.head().last; ++number) {
            if (!is_about_others(outline, number) && !page_.name_on(number).empty() &&
                (first_name_line_ == 0 || lines.line(number).size > lines.line(first_name_line_).size)) {
                first_name_line_ = number;
            }
        }
    }

    /// A head stands between two dated entries. A job site's summary has the CV's own headings, but no entry above it.
    int find() const {
        int above = 0;
        int tried = 0;
        for (const auto& range : page_.outline.dates) {
            const int line = range.start.line;
            if (!range.heads_entry || (range.shape == RangeShape::lone && !range.in_work_history)) {
                continue;
            }
            for (int number = std::max(above + 1, line - lines_of_a_second_head); above > 0 && number < line;
                 ++number) {
                if (may_open_cv(number) && ++tried <= most_heads_tried && opens_second_cv({number, line - 1})) {
                    return number;
                }
            }
            above = line;
        }
        return 0;
    }

private:
    bool may_open_cv(int number) const {
        const bool is_known_heading =
            page_.is_heading(number) && section_at(page_.outline.sections, number).kind != SectionKind::unknown;
        return !is_bullet(page_.lines.line(number).text) && (!is_known_heading || is_set_as_name(number)) &&
               (!page_.name_on(number).empty() || !page_.emails_in({number, number}).empty());
    }

    /// How many of the work history and the education are headed both above and below the line.
    int repeats_around(int number) const {
        int repeats = 0;
        for (const SectionKind kind : {SectionKind::work, SectionKind::education}) {
            const auto is_headed = [&](bool is_above) {
                return std::ranges::any_of(page_.outline.sections, [&](const Section& section) {
                    return section.kind == kind && section.heading_end > 0 && (section.first_line < number) == is_above;
                });
            };
            repeats += is_headed(true) && is_headed(false) ? 1 : 0;
        }
        return repeats;
    }

    bool repeats_first_person(others::Block head, std::string_view second_name) const {
        const auto name = first_name_line_ == 0 ? std::string_view() : page_.name_on(first_name_line_);
        for (int number = head.first; number <= head.last; ++number) {
            // A relative's CV may give the first person's address.
            if (page_.emails_in({number, number}).empty() &&
                name_words_in(page_.lines.line(number).text, name) >= std::max(name_words_in(name, name), 1)) {
                return true;
            }
        }
        // An agency may put its own address on each CV, so that tells only where the names cannot be compared.
        const auto is_latin = [](std::string_view text) {
            return !text.empty() && static_cast<unsigned char>(text.front()) < 0xC8;
        };
        if (is_latin(name) && is_latin(second_name) && Wording(second_name).has(WordTerm::given_name) &&
            name_words_in(second_name, name) < name_words_in(second_name, second_name) &&
            name_words_in(second_name, name) < name_words_in(name, name)) {
            return false;
        }
        return is_repeated_in(head, page_.outline.emails) || is_repeated_in(head, page_.outline.numbers);
    }

    bool is_repeated_in(others::Block head, const std::vector<Mention>& mentions) const {
        constexpr std::size_t telling_tail = 8;
        std::set<std::string> earlier;
        for (const auto& mention : mentions) {
            const int line = mention.location.front().line;
            const std::string digits = digits_of(mention.text);
            const std::string key = mention.text.find('@') == std::string::npos
                                        ? digits.substr(digits.size() - std::min(digits.size(), telling_tail))
                                        : fold(mention.text);
            if (head.holds(line) && earlier.contains(key)) {
                return true;
            }
            if (line < head.first && party_at(page_.outline, mention.location.front()) == Party::applicant) {
                earlier.insert(key);
            }
        }
        return false;
    }

    bool is_set_as_name(int number) const {
        const Line& line = page_.lines.line(number);
        const int around = page_.lines.line(std::min(number + 1, page_.lines.count())).size;
        const int first = first_name_line_ == 0 ? 0 : page_.lines.line(first_name_line_).size;
        return 10 * line.size > 13 * std::min(around, page_.lines.line(number - 1).size) && 10 * line.size >= 8 * first;
    }

    /// `head` runs from a name or an address to the next entry. Each sign that is missing must be made up by another.
    bool opens_second_cv(others::Block head) const {
        const int number = head.first;
        const WordedLines& lines = page_.lines;
        const Section& section = section_at(page_.outline.sections, number);
        const Section& entrys = section_at(page_.outline.sections, head.last + 1);
        const auto name = page_.name_on(number);
        const int repeats = is_main_section(entrys) && entrys.first_line > number ? repeats_around(number) : 0;
        const bool is_near_heading = !name.empty() && section.last_line - number < 5;
        const bool is_new = (!name.empty() || repeats > 1) && !repeats_first_person(head, name);
        const bool opens_page = lines.line(number).page != lines.line(number - 1).page ||
                                lines.wording(number - 1).is(HeadingTerm::document);
        const bool is_large = !name.empty() && is_set_as_name(number);
        // A referee's name and details stand between sections too.
        if (is_about_others(page_.outline, number)) {
            return is_new && repeats > 0 &&
                   ((opens_page && is_large) || (repeats > 1 && (is_near_heading || is_large)));
        }
        const bool has_contact = page_.has_contact({number, std::min(number + 4, head.last)});
        const bool is_surely_name =
            page_.opens_paragraph(number) &&
            (lines.wording(number).starts_with(LabelTerm::name) ||
             (name == lines.line(number).text && lines.wording(number).has(WordTerm::given_name)));
        const bool leads_on =
            repeats > 0 ? is_near_heading && (repeats > 1 || has_contact || is_surely_name)
                        : is_surely_name && has_contact && !is_for_roles(section.kind) && head.last - number < 6;
        const auto signs = std::to_array({has_contact, opens_page, is_large, is_surely_name, leads_on});
        return is_new && (repeats > 0 || has_contact) && repeats + std::ranges::count(signs, true) >= 3;
    }

    others::Attribution page_;
    int first_name_line_ = 0;
};

}  // namespace

int find_second_cv(const WordedLines& lines, const Outline& outline) {
    return SecondCvFinder(lines, outline).find();
}

}  // namespace rolecall
