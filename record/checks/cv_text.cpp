#include "record/checks/cv_text.hpp"

#include <algorithm>

namespace rolecall {
namespace {

/// How many later occurrences are tried for a better spelling, which keeps a search linear in a long CV.
constexpr int rival_occurrences = 8;
constexpr std::size_t most_occurrences_tested = 20;

bool is_part_of_name(char c) {
    return c == '+' || c == '#';
}

/// Takes in the marks that the quote has around its words, as far as the CV has them too. False where the two differ
/// in a mark that makes another name, as C++ is not C.
bool take_marks(Spot& spot, std::string_view before, std::string_view after, const CvText& cv) {
    const std::string& first_line = cv.line(spot.front().line).text;
    for (auto& begin = spot.front().begin; !before.empty() && begin > 0 && first_line[begin - 1] == before.back();) {
        --begin;
        before.remove_suffix(1);
    }
    const std::string& last_line = cv.line(spot.back().line).text;
    auto& end = spot.back().end;
    while (!after.empty() && end < last_line.size() && last_line[end] == after.front()) {
        ++end;
        after.remove_prefix(1);
    }
    // Two different marks may share bytes.
    const auto is_inside_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    while (is_inside_character(first_line[spot.front().begin])) {
        ++spot.front().begin;
    }
    while (is_inside_character(last_line[end])) {
        --end;
    }
    return (after.empty() || !is_part_of_name(after.front())) && !is_part_of_name(last_line[end]);
}

/// A name that wraps keeps the marks at the break: "Smith &" above "Sons".
void take_marks_at_breaks(Spot& spot, const CvText& cv) {
    const auto are_marks = [](std::string_view text) {
        return text.find('\t') == std::string_view::npos && text.find("•") == std::string_view::npos &&
               words_of(text).empty();
    };
    for (std::size_t i = 1; i < spot.size(); ++i) {
        const std::string_view above = cv.line(spot[i - 1].line).text;
        const std::string_view rest =
            above.substr(spot[i - 1].end, above.find('\t', spot[i - 1].end) - spot[i - 1].end);
        if (spot[i - 1].line != spot[i].line && are_marks(rest)) {
            spot[i - 1].end += rest.size();
        }
        if (are_marks(std::string_view(cv.line(spot[i].line).text).substr(0, spot[i].begin))) {
            spot[i].begin = 0;
        }
    }
}

}  // namespace

bool overlap(const Spot& a, const Spot& b) {
    return std::ranges::any_of(a, [&](const Stretch& x) {
        return std::ranges::any_of(
            b, [&](const Stretch& y) { return x.line == y.line && x.begin < y.end && y.begin < x.end; });
    });
}

CvText::CvText(const Document& document, const Outline& outline) : document_(&document), outline_(&outline) {
    std::vector<Spot> dates_on(document.lines.size() + 1);
    for (const auto& range : outline.dates) {
        for (const auto& stretch : range.stretches) {
            dates_on.at(stretch.line).push_back(stretch);
        }
    }
    for (int number = 1; number <= all_lines().last; ++number) {
        const std::string_view text = line(number).text;
        int cell = 0;
        std::size_t passed = 0;
        for (auto& word : words_of(text)) {
            const Stretch stretch{number, word.begin, word.end};
            cell += static_cast<int>(std::ranges::count(text.substr(passed, word.begin - passed), '\t'));
            passed = word.end;
            occurrences_[word.folded].push_back(words_.size());
            words_.push_back({stretch, std::move(word.folded), cell,
                              !dates_on[number].empty() && overlap({stretch}, dates_on[number])});
        }
    }
}

bool CvText::is_about_others(int number) const {
    return rolecall::is_about_others(*document_, *outline_, number);
}

std::vector<Word> CvText::words_outside(int number, const Spot& spot) const {
    std::vector<Word> words = words_of(line(number).text);
    std::erase_if(words, [&](const Word& word) { return overlap({{number, word.begin, word.end}}, spot); });
    return words;
}

std::span<const DateRange> CvText::dates_in(Lines lines) const {
    const auto& dates = outline_->dates;
    const auto line_of = [](const DateRange& range) { return range.start.line; };
    const auto first = std::ranges::lower_bound(dates, lines.first, {}, line_of);
    return {first, std::ranges::upper_bound(first, dates.end(), lines.last, {}, line_of)};
}

std::size_t CvText::below_cell(std::size_t last) const {
    const auto place_of = [](const PlacedWord& word) { return std::pair(word.stretch.line, word.cell); };
    const auto [number, cell] = place_of(words_[last]);
    if (number == all_lines().last ||
        (last + 1 < words_.size() && place_of(words_[last + 1]) == place_of(words_[last]))) {
        return words_.size();
    }
    // Where only one cell wraps, the line below has no other.
    const bool has_cells = line(number + 1).text.find('\t') != std::string::npos;
    const std::pair wanted(number + 1, has_cells ? cell : 0);
    const auto below = std::ranges::lower_bound(words_, wanted, {}, place_of);
    return below != words_.end() && place_of(*below) == wanted ? below - words_.begin() : words_.size();
}

Spot CvText::match_at(std::size_t first, std::string_view quote, const std::vector<Word>& wanted, int last_line) const {
    Spot spot;
    std::size_t at = first;
    for (const auto& word : wanted) {
        const std::size_t next = at;
        while (at < words_.size() && words_[at].in_date && words_[at].folded != word.folded) {
            ++at;
        }
        if (!spot.empty() && (at == words_.size() || words_[at].folded != word.folded)) {
            at = below_cell(next - 1);
        }
        if (at == words_.size() || words_[at].folded != word.folded || words_[at].stretch.line > last_line) {
            return {};
        }
        const Stretch& stretch = words_[at].stretch;
        if (spot.empty() || spot.back().line != stretch.line || at != next) {
            spot.push_back(stretch);
        }
        spot.back().end = stretch.end;
        ++at;
    }
    take_marks_at_breaks(spot, *this);
    return take_marks(spot, quote.substr(0, wanted.front().begin), quote.substr(wanted.back().end), *this) ? spot
                                                                                                           : Spot();
}

Spot CvText::find(std::string_view quote, Lines lines, const Spot& taken) const {
    quote = trim(quote);
    const auto wanted = words_of(quote);
    const auto starts = wanted.empty() ? occurrences_.end() : occurrences_.find(wanted.front().folded);
    if (starts == occurrences_.end()) {
        return {};
    }
    const auto line_of = [&](std::size_t index) { return words_[index].stretch.line; };
    const std::string spelling = collapse_spaces(quote);
    Spot best;
    int rivals = 0;
    for (auto at = std::ranges::lower_bound(starts->second, lines.first, {}, line_of);
         at != starts->second.end() && line_of(*at) <= lines.last && rivals < rival_occurrences; ++at) {
        Spot spot = match_at(*at, quote, wanted, lines.last);
        if (spot.empty() || overlap(spot, taken)) {
            continue;
        }
        if (text_at(spot) == spelling) {
            return spot;
        }
        if (rivals++ == 0) {
            best = std::move(spot);
        }
    }
    return best;
}

Spot CvText::find_where(std::string_view quote, const SpotTest& passes) const {
    Spot passed_over;
    while (passed_over.size() < most_occurrences_tested) {
        Spot spot = find(quote, all_lines(), passed_over);
        if (spot.empty() || passes(spot)) {
            return spot;
        }
        passed_over.insert(passed_over.end(), spot.begin(), spot.end());
    }
    return {};
}

std::string CvText::text_at(const Spot& spot) const {
    std::string text;
    for (const auto& stretch : spot) {
        const bool breaks_at_hyphen = text.ends_with('-') && !text.ends_with(" -");
        text += breaks_at_hyphen ? "" : " ";
        text.append(line(stretch.line).text, stretch.begin, stretch.end - stretch.begin);
    }
    return collapse_spaces(text);
}

std::string CvText::text_of(Lines lines) const {
    std::string text;
    for (int number = lines.first; number <= lines.last; ++number) {
        text += number == lines.first ? "" : "\n";
        text += line(number).text;
    }
    return text;
}

}  // namespace rolecall
