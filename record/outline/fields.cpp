#include "record/outline/fields.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

const Line& line_numbered(const Document& document, int number) {
    return document.lines[static_cast<std::size_t>(number - 1)];
}

std::size_t field_separator_at(std::string_view text) {
    constexpr auto signs = std::to_array<std::string_view>({"\t", "|", "•", "·", "●", "▪", "◆", "¦", " ~ "});
    const auto* found = std::ranges::find_if(signs, [&](auto sign) { return text.starts_with(sign); });
    return found == signs.end() ? 0 : found->size();
}

bool means_number(std::string_view word) {
    constexpr auto words = std::to_array<std::string_view>({"no", "nos", "nr", "n", "num", "number", "numbers", "id"});
    return std::ranges::find(words, word) != words.end();
}

/// The cell of a neighbouring line that lines up with the one that holds `at`.
std::optional<TextRange> aligned_cell(const Document& document, const TextRange& at, int number) {
    constexpr std::size_t longest_row = 400;
    constexpr int far_gap = 130;
    if (number < 1 || number > std::ssize(document.lines)) {
        return std::nullopt;
    }
    const Line& own = line_numbered(document, at.line);
    const Line& other = line_numbered(document, number);
    if (std::max(own.text.size(), other.text.size()) > longest_row || own.column != other.column ||
        (number > at.line ? other : own).gap_above > far_gap) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(std::ranges::count(own.text.substr(0, at.begin), '\t'));
    const auto cells = split(other.text, '\t');
    std::size_t nearest = std::min(index, cells.size() - 1);
    if (index < own.cell_lefts.size() && other.cell_lefts.size() == cells.size()) {
        const auto distance = [&](int left) { return std::abs(left - own.cell_lefts[index]); };
        nearest = static_cast<std::size_t>(std::ranges::min_element(other.cell_lefts, {}, distance) -
                                           other.cell_lefts.begin());
    }
    const auto begin = static_cast<std::size_t>(cells[nearest].data() - other.text.data());
    return TextRange{number, begin, begin + cells[nearest].size()};
}

}  // namespace

std::string_view text_in(const Document& document, const TextRange& at) {
    return std::string_view(line_numbered(document, at.line).text).substr(at.begin, at.end - at.begin);
}

std::vector<TextRange> fields_of(const Document& document, int number) {
    const std::string_view text = line_numbered(document, number).text;
    std::vector<TextRange> fields;
    for (std::size_t begin = 0, at = 0; at <= text.size(); ++at) {
        const std::size_t length = at == text.size() ? 1 : field_separator_at(text.substr(at));
        if (length == 0) {
            continue;
        }
        if (const auto field = trim(text.substr(begin, at - begin)); !field.empty()) {
            const auto first = static_cast<std::size_t>(field.data() - text.data());
            fields.push_back({number, first, first + field.size()});
        }
        begin = at + length;
        at = begin - 1;
    }
    return fields;
}

std::size_t place_at(const Wording& wording, std::size_t byte) {
    return static_cast<std::size_t>(std::ranges::lower_bound(wording.words(), byte, {}, &Word::begin) -
                                    wording.words().begin());
}

bool follows_label(const WordedLines& lines, const TextRange& at, const Terms& labels) {
    const Wording& wording = lines.wording(at.line);
    const std::size_t place = place_at(wording, at.begin);
    if (place == 0) {
        return at.line > 1 && lines.wording(at.line - 1).is(labels);
    }
    const Word& last = wording.words()[place - 1];
    if (last.end > at.begin) {
        return Wording(text_in(lines.document, {at.line, last.begin, at.begin})).is(labels);  // It is glued on.
    }
    if (holds_any(text_in(lines.document, {at.line, last.end, at.begin}), {"|", "•", "·"})) {
        return false;
    }
    return wording.length_before(place, labels) > 0 ||
           (means_number(last.folded) && wording.length_before(place - 1, labels) > 0);
}

std::optional<TextRange> labelled_value(const WordedLines& lines, const TextRange& field, const Terms& labels) {
    const Wording& wording = lines.wording(field.line);
    const std::size_t place = place_at(wording, field.begin);
    std::size_t end = place + wording.length_at(place, labels);
    if (end == place || wording.words()[end - 1].end > field.end) {
        return std::nullopt;
    }
    end += end < wording.size() && wording.words()[end].end <= field.end && means_number(wording.words()[end].folded)
               ? 1
               : 0;
    const std::string_view text = lines.line(field.line).text;
    const std::size_t label_end = wording.words()[end - 1].end;
    const std::size_t begin = end < wording.size() ? wording.words()[end].begin : text.size();
    if (begin < field.end && !holds_any(text.substr(label_end, begin - label_end), {":", "：", " -", "–", "#"})) {
        return std::nullopt;
    }
    std::size_t value_end = begin;
    while (value_end < text.size() && field_separator_at(text.substr(value_end)) == 0) {
        ++value_end;
    }
    return TextRange{field.line, begin, begin + trim(text.substr(begin, value_end - begin)).size()};
}

std::optional<TextRange> cell_before(const Document& document, const TextRange& at) {
    const bool opens_cell = at.begin == 0 || line_numbered(document, at.line).text[at.begin - 1] == '\t';
    return opens_cell ? aligned_cell(document, at, at.line - 1) : std::nullopt;
}

std::optional<TextRange> cell_after(const Document& document, const TextRange& at) {
    const std::string& text = line_numbered(document, at.line).text;
    return at.end == text.size() || text[at.end] == '\t' ? aligned_cell(document, at, at.line + 1) : std::nullopt;
}

}  // namespace rolecall
