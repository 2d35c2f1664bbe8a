#include "record/outline/attribution.hpp"

#include <algorithm>

#include "record/outline/fields.hpp"
#include "record/outline/names.hpp"

namespace rolecall::others {
namespace {

constexpr int most_head_lines = 80;
constexpr int most_detail_lines = 6;
constexpr int plain_gap = 40;

std::span<const Mention> mentions_in(const std::vector<Mention>& all, Block block) {
    const auto line_of = [](const Mention& mention) { return mention.location.back().line; };
    const auto first = std::ranges::lower_bound(all, block.first, {}, line_of);
    return {first, std::ranges::upper_bound(first, all.end(), block.last, {}, line_of)};
}

std::string_view name_in_line(const WordedLines& lines, int number) {
    const auto fields = fields_of(lines.document, number);
    for (const auto& field : fields) {
        if (const auto value = labelled_value(lines, field, LabelTerm::name)) {
            return text_in(lines.document, *value);
        }
    }
    return fields.empty() ? std::string_view() : leading_name(text_in(lines.document, fields.front()));
}

}  // namespace

Attribution::Attribution(const WordedLines& its_lines, const Outline& its_outline)
    : lines(its_lines),
      outline(its_outline),
      parts_(its_lines.document.lines.size()),
      head_{1, std::min(its_lines.count(), most_head_lines)} {
    for (const auto& section : outline.sections) {
        if (section.kind == SectionKind::work || section.kind == SectionKind::education) {
            head_.last = std::min(head_.last, section.first_line - 1);
        }
    }
    for (int number = 1; number <= head_.last; ++number) {
        const auto name = names_.emplace_back(name_in_line(lines, number));
        // A skill or a street may read as a name too.
        const bool is_large = number < lines.count() && 10 * lines.line(number).size > 12 * lines.line(number + 1).size;
        has_sure_name_.push_back(!name.empty() && (number == 1 || is_large || has_contact({number, number + 2}) ||
                                                   Wording(name).has(WordTerm::given_name) ||
                                                   lines.wording(number).starts_with(LabelTerm::name)));
    }
    // Where every line has space above it, a paragraph has more.
    std::vector<int> gaps;
    std::ranges::transform(lines.document.lines, std::back_inserter(gaps), &Line::gap_above);
    std::ranges::sort(gaps);
    paragraph_gap_ = plain_gap + (gaps.empty() ? 0 : std::max(0, gaps[gaps.size() / 4]));
}

void Attribution::mark(const TextRange& at, Party party) {
    if (!is_marked(at.line)) {
        parts_[static_cast<std::size_t>(at.line - 1)] = {party, at.begin, at.end};
    }
}

void Attribution::mark(Block block, Party party) {
    for (int number = block.first; number <= block.last; ++number) {
        mark(TextRange{number, 0, lines.line(number).text.size()}, party);
    }
}

bool Attribution::is_heading(int number) const {
    const Section& section = section_at(outline.sections, number);
    return section.first_line == number && section.heading_end > 0;
}

bool Attribution::opens_paragraph(int number) const {
    if (number <= 1 || number > lines.count()) {
        return true;
    }
    const Line& line = lines.line(number);
    const Line& above = lines.line(number - 1);
    return line.gap_above >= paragraph_gap_ || line.page != above.page || line.column != above.column ||
           is_heading(number);
}

Block Attribution::paragraph_at(int number) const {
    Block block{number, number};
    while (number - block.first < most_detail_lines && !opens_paragraph(block.first)) {
        --block.first;
    }
    while (block.last - number < most_detail_lines && !opens_paragraph(block.last + 1)) {
        ++block.last;
    }
    return block;
}

Block Attribution::details_from(int number) const {
    Block block{number, number};
    for (int next = number + 1; next - number < most_detail_lines && !opens_paragraph(next); block.last = next++) {
        const bool is_larger = 10 * lines.line(next).size > 11 * lines.line(number).size;
        if (is_larger || !name_on(next).empty() || lines.wording(next).consists_of(HeadingTerm::document)) {
            break;
        }
    }
    return block;
}

std::string_view Attribution::name_on(int number) const {
    return head_.holds(number) ? names_[static_cast<std::size_t>(number - 1)] : name_in_line(lines, number);
}

std::vector<std::string_view> Attribution::head_names(Block apart) const {
    std::vector<std::string_view> names;
    for (int number = 1; number <= head_.last; ++number) {
        if (!apart.holds(number) && !is_marked(number) && has_sure_name_[static_cast<std::size_t>(number - 1)]) {
            names.push_back(name_on(number));
        }
    }
    return names;
}

bool Attribution::head_holds(std::string_view name, Block apart) const {
    // One word will do for a name that is signed "Ada" or "A. Quill".
    const int wanted = std::clamp(name_words_in(name, name), 1, 2);
    for (int number = 1; number <= head_.last; ++number) {
        if (!apart.holds(number) && !is_marked(number) && name_words_in(lines.line(number).text, name) >= wanted) {
            return true;
        }
    }
    return false;
}

std::span<const Mention> Attribution::emails_in(Block block) const {
    return mentions_in(outline.emails, block);
}

bool Attribution::has_contact(Block block) const {
    return !emails_in(block).empty() || !mentions_in(outline.numbers, block).empty();
}

}  // namespace rolecall::others
