#include "reader/spans/worded_cell.hpp"

#include <algorithm>
#include <utility>

#include "record/outline/prose.hpp"

namespace rolecall::builtin {

std::optional<Joint> joint_of(std::string_view gap) {
    if (gap.size() == 1 && gap != "," && gap != "|" && gap != "(" && gap != ";" && gap != ":") {
        return std::nullopt;
    }
    const std::initializer_list<std::pair<Joint, bool>> tests{
        {Joint::date, gap.find(date_mask) != std::string_view::npos},
        {Joint::bracket, holds_any(gap, {"(", "["})},
        {Joint::bar, holds_any(gap, {"|", "·", "•", "▪", "●", "◦", "∙", "⋅", "♦", "◆", "■", "│", "¦", " * ", "//", ";",
                                     "»", " > "})},
        {Joint::colon, holds_any(gap, {":"})},
        {Joint::dash, holds_any(gap, {" -", "- ", "--", "–", "—", "－", "―", " ~", "−", "__", "..", "…"})},
        {Joint::comma, holds_any(gap, {","})},
        {Joint::after_bracket, holds_any(gap, {")", "]"})},
        {Joint::slash, holds_any(gap, {" / "})},
        {Joint::cue, holds_any(gap, {" @"})}};
    const auto* found = std::ranges::find(tests, true, &std::pair<Joint, bool>::second);
    return found == tests.end() || gap.starts_with("://") ? std::nullopt : std::optional(found->first);
}

bool WordedCell::is_lower(std::size_t place) const {
    return starts_lower_case(std::string_view(cell.text).substr(word(place).begin));
}

Look WordedCell::look_at(std::size_t begin, std::size_t end) const {
    const Stretch at = cell.source_of(begin, end);
    return look_of(cv.line(at.line), at.begin, at.end);
}

std::optional<Joint> WordedCell::joint_at(std::size_t place) const {
    const auto gap = gap_before(place);
    if (place == 0) {
        return gap.find(date_mask) == std::string_view::npos ? Joint::cell : Joint::date;
    }
    const bool is_suspended =
        gap == "- " && is_lower(place) && wording.covers(place, WordTerm::joining);  // "Lohn- und"
    const bool is_in_number =
        starts_with_digit(word(place).folded) &&
        ((gap == "," && word(place).folded.size() == 3) || (gap == ":" && is_number(word(place - 1).folded)));
    const bool is_spaced_hyphen = gap == " - " && wording.joins(place, {WordTerm::set_phrase, WordTerm::employer,
                                                                        TypeTerm::part_time, TypeTerm::full_time});
    if (is_suspended || is_in_number || is_spaced_hyphen) {
        return std::nullopt;
    }
    if (const auto joint = joint_of(gap)) {
        return joint;
    }
    if (!gap.ends_with(' ')) {
        return std::nullopt;
    }
    const bool is_abbreviated =
        wording.covers(place - 1, WordTerm::rank) && !wording.covers(place - 1, WordTerm::title);
    const bool ends_sentence = gap.starts_with(". ") && !is_lower(place) && !is_abbreviated &&
                               (word(place - 1).folded.size() > 4 ||
                                (wording.covers(place - 1, {WordTerm::region_code, WordTerm::town}) &&
                                 gap_before(place - 1) == ", " && !wording.covers(place - 1, WordTerm::legal_form)));
    if (ends_sentence) {
        return Joint::stop;
    }
    const Look before = look_at(word(place - 1).begin, word(place - 1).begin + 1);
    const Look after = look_at(word(place).begin, word(place).begin + 1);
    // OCR guesses the weight of each word by itself.
    if ((before.bold != after.bold || before.italic != after.italic) && !cv.is_scanned(cell.first_line())) {
        return Joint::look;
    }
    return std::nullopt;
}

}  // namespace rolecall::builtin
