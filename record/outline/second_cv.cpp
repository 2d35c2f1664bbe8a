// A second CV has a head of its own, and then the main sections again. So has the same CV in a second language, but
// that repeats the name or an address.
#include <algorithm>
#include <set>

#include "record/outline/attribution.hpp"
#include "record/outline/names.hpp"
#include "record/outline/others.hpp"
#include "record/outline/phones.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

constexpr int lines_of_a_second_head = 45;
constexpr std::size_t most_repeats_tried = 40;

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

    int find() const {
        const auto& sections = page_.outline.sections;
        std::vector<const Section*> main;
        for (const auto& section : sections) {
            if (is_main_section(section) && main.size() < most_repeats_tried) {
                main.push_back(&section);
            }
        }
        for (auto next = main.begin() + (main.empty() ? 0 : 1); next != main.end(); ++next) {
            const auto is_repeated = [&](SectionKind kind) {
                const auto is_it = [&](const Section* section) { return section->kind == kind; };
                return std::any_of(main.begin(), next, is_it) && std::any_of(next, main.end(), is_it) ? 1 : 0;
            };
            const int repeats = is_repeated(SectionKind::work) + is_repeated(SectionKind::education);
            // A job site's summary has the same headings as the CV below it, but no dated entry.
            const int line = start_in(head_above(**next, **std::prev(next)), repeats);
            if (line != 0 && std::ranges::any_of(page_.outline.dates, [&](const DateRange& range) {
                    return range.start.line < line && (range.shape != RangeShape::lone || range.in_work_history);
                })) {
                return line;
            }
        }
        return 0;
    }

private:
    /// Up to the last entry of the section before.
    others::Block head_above(const Section& section, const Section& previous) const {
        others::Block head{std::max(previous.first_line + 2, section.first_line - lines_of_a_second_head),
                           section.first_line - 1};
        for (const auto& range : page_.outline.dates) {
            if (range.heads_entry && range.shape != RangeShape::lone && head.holds(range.start.line)) {
                head.first = range.start.line + 1;
            }
        }
        return head;
    }

    bool repeats_first_person(others::Block head, std::string_view second_name) const {
        const auto name = first_name_line_ == 0 ? std::string_view() : page_.name_on(first_name_line_);
        for (int number = head.first; number <= head.last; ++number) {
            // The first CV's last page may have its name in a footer.
            if (name_words_in(page_.lines.line(number).text, name) >= std::max(name_words_in(name, name), 1)) {
                return true;
            }
        }
        // An agency may put its own address on each CV, so that tells only where the names cannot be compared.
        const auto is_latin = [](std::string_view text) {
            return !text.empty() && static_cast<unsigned char>(text.front()) < 0xC8;
        };
        if (is_latin(name) && is_latin(second_name) && Wording(second_name).has(WordTerm::given_name) &&
            name_words_in(second_name, name) == 0) {
            return false;
        }
        return is_repeated_in(head, page_.outline.emails) || is_repeated_in(head, page_.outline.numbers);
    }

    bool is_repeated_in(others::Block head, const std::vector<Mention>& mentions) const {
        constexpr std::size_t telling_tail = 8;
        std::set<std::string> earlier;
        for (const auto& mention : mentions) {
            const int line = mention.spot.front().line;
            const std::string digits = digits_of(mention.text);
            const std::string key = mention.text.find('@') == std::string::npos
                                        ? digits.substr(digits.size() - std::min(digits.size(), telling_tail))
                                        : fold(mention.text);
            if (head.holds(line) && earlier.contains(key)) {
                return true;
            }
            if (line < head.first && party_at(page_.outline, mention.spot.front()) == Party::applicant) {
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

    /// Each sign that is missing must be made up for by another.
    int start_in(others::Block head, int repeats) const {
        for (int number = head.first; number <= head.last; ++number) {
            const bool is_others = is_about_others(page_.outline, number);
            const bool opens_page = page_.lines.line(number).page != page_.lines.line(number - 1).page;
            const bool opens_cv = page_.lines.wording(number - 1).is(HeadingTerm::document);
            const auto name = is_bullet(page_.lines.line(number).text) ? "" : page_.name_on(number);
            const bool has_email = !page_.emails_in({number, number}).empty();
            if ((name.empty() && !has_email) || (page_.is_heading(number) && !is_set_as_name(number))) {
                continue;
            }
            const bool has_contact = !is_others && page_.has_contact({number, std::min(number + 4, head.last)});
            const bool is_near_heading = head.last - number < 5 && !is_others && !name.empty();
            const int signs =
                repeats + (has_contact ? 1 : 0) + (opens_page || opens_cv ? 1 : 0) +
                (!name.empty() && is_set_as_name(number) ? 1 : 0) + (is_near_heading && repeats > 1 ? 1 : 0) +
                (is_near_heading && has_contact && repeats == 1 && Wording(name).has(WordTerm::given_name) ? 1 : 0);
            // A referee's name and details stand between sections too, but none of them opens a page in large type.
            const bool is_after_referees = is_others && repeats > 1 && head.last - number < 4 && !name.empty();
            if ((signs >= 3 || is_after_referees) && (!name.empty() || repeats > 1) &&
                !repeats_first_person({std::max(head.first, number - 1), head.last}, name)) {
                return number;
            }
        }
        return 0;
    }

    others::Attribution page_;
    int first_name_line_ = 0;
};

}  // namespace

int find_second_cv(const WordedLines& lines, const Outline& outline) {
    return SecondCvFinder(lines, outline).find();
}

}  // namespace rolecall
