#include "record/checks/cv_text.hpp"

#include <algorithm>

#include "record/outline/word_pieces.hpp"

namespace rolecall {
namespace {

/// How many later occurrences are tried for a better spelling, which keeps a search linear in a long CV.
constexpr int rival_occurrences = 8;
constexpr std::size_t most_occurrences_tested = 20;
/// Pieces tried for one occurrence, as a text of few different words has very many paths.
constexpr int most_steps = 1000;

bool is_part_of_name(char c) {
    return c == '+' || c == '#';
}

/// Takes in the marks that the quote has around its words, as far as the CV has them too. False where the two differ
/// in a mark that makes another name, as C++ is not C.
bool take_marks(TextLocation& location, std::string_view before, std::string_view after, const CvText& cv) {
    const std::string& first_line = cv.line(location.front().line).text;
    for (auto& begin = location.front().begin;
         !before.empty() && begin > 0 && first_line[begin - 1] == before.back();) {
        --begin;
        before.remove_suffix(1);
    }
    const std::string& last_line = cv.line(location.back().line).text;
    auto& end = location.back().end;
    while (!after.empty() && end < last_line.size() && last_line[end] == after.front()) {
        ++end;
        after.remove_prefix(1);
    }
    // Two different marks may share bytes.
    const auto is_inside_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    while (is_inside_character(first_line[location.front().begin])) {
        ++location.front().begin;
    }
    while (is_inside_character(last_line[end])) {
        --end;
    }
    return (after.empty() || !is_part_of_name(after.front())) && !is_part_of_name(last_line[end]);
}

/// A name that wraps keeps the marks at the break: "Smith &" above "Sons".
void take_marks_at_breaks(TextLocation& location, const CvText& cv) {
    const auto are_marks = [](std::string_view text) {
        return text.find('\t') == std::string_view::npos && text.find("•") == std::string_view::npos &&
               words_of(text).empty();
    };
    for (std::size_t i = 1; i < location.size(); ++i) {
        const std::string_view above = cv.line(location[i - 1].line).text;
        const std::string_view rest =
            above.substr(location[i - 1].end, above.find('\t', location[i - 1].end) - location[i - 1].end);
        if (location[i - 1].line != location[i].line && are_marks(rest)) {
            location[i - 1].end += rest.size();
        }
        if (are_marks(std::string_view(cv.line(location[i].line).text).substr(0, location[i].begin))) {
            location[i].begin = 0;
        }
    }
}

}  // namespace

bool overlap(const TextLocation& a, const TextLocation& b) {
    return std::ranges::any_of(a, [&](const TextRange& x) {
        return std::ranges::any_of(
            b, [&](const TextRange& y) { return x.line == y.line && x.begin < y.end && y.begin < x.end; });
    });
}

std::vector<int> line_numbers(const TextLocation& location) {
    std::vector<int> numbers(location.size());
    std::ranges::transform(location, numbers.begin(), &TextRange::line);
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    return numbers;
}

struct CvText::Search {
    std::string_view quote;
    Lines lines;
    const TextLocation& taken;
    bool is_loose;
};

CvText::CvText(const Document& document, const Outline& outline) : document_(&document), outline_(&outline) {
    TextLocation dates;
    for (const auto& range : outline.dates) {
        dates.insert(dates.end(), range.ranges.begin(), range.ranges.end());
    }
    std::ranges::sort(dates);
    auto date = dates.begin();
    for (int number = 1; number <= all_lines().last; ++number) {
        const std::string_view text = line(number).text;
        int cell = 0;
        std::size_t passed = 0;
        for (auto& piece : word_pieces(text)) {
            cell += static_cast<int>(std::ranges::count(text.substr(passed, piece.begin - passed), '\t'));
            passed = piece.end;
            while (date != dates.end() && std::pair(date->line, date->end) <= std::pair(number, piece.begin)) {
                ++date;
            }
            const bool in_date = date != dates.end() && date->line == number && date->begin < piece.end;
            occurrences_[piece.folded].push_back(pieces_.size());
            pieces_.push_back(
                {{number, piece.begin, piece.end}, std::move(piece.folded), cell, in_date, piece.after_change_of_case});
        }
    }
}

bool CvText::is_about_others(int number) const {
    return rolecall::is_about_others(*outline_, number);
}

std::vector<Word> CvText::words_outside(int number, const TextLocation& location) const {
    std::vector<Word> words = words_of(line(number).text);
    std::erase_if(words, [&](const Word& word) { return overlap({{number, word.begin, word.end}}, location); });
    return words;
}

std::span<const DateRange> CvText::dates_in(Lines lines) const {
    const auto& dates = outline_->dates;
    const auto line_of = [](const DateRange& range) { return range.start.line; };
    const auto first = std::ranges::lower_bound(dates, lines.first, {}, line_of);
    return {first, std::ranges::upper_bound(first, dates.end(), lines.last, {}, line_of)};
}

std::vector<std::size_t> CvText::sequels(std::size_t last, bool is_loose) const {
    constexpr int lines_passed = 3;
    constexpr std::size_t pieces_passed = 80;
    constexpr std::size_t longest_date = 16;
    const auto place_of = [](const PlacedPiece& piece) { return std::pair(piece.range.line, piece.cell); };
    std::vector<std::size_t> next{last + 1};
    while (next.back() < pieces_.size() && pieces_[next.back()].in_date && next.size() < longest_date) {
        next.push_back(next.back() + 1);
    }
    const auto [number, cell] = place_of(pieces_[last]);
    const auto start_of = [&](int line, int index) {
        return static_cast<std::size_t>(std::ranges::lower_bound(pieces_, std::pair(line, index), {}, place_of) -
                                        pieces_.begin());
    };
    if (last + 1 < pieces_.size() && place_of(pieces_[last + 1]) != place_of(pieces_[last])) {
        // Where only one cell wraps, the line below has no other.
        const bool has_cells = number < all_lines().last && line(number + 1).text.find('\t') != std::string::npos;
        next.push_back(start_of(number + 1, has_cells ? cell : 0));
    }
    const std::size_t past_cell = start_of(number, cell + 1);
    for (std::size_t at = past_cell; is_loose && at < std::min(pieces_.size(), past_cell + pieces_passed) &&
                                     pieces_[at].range.line <= number + lines_passed;
         ++at) {
        next.push_back(at);
    }
    return next;
}

bool CvText::match_from(std::size_t at, std::string_view rest, const Search& search, std::vector<std::size_t>& path,
                        int& steps) const {
    if (at >= pieces_.size() || pieces_[at].range.line > search.lines.last || !rest.starts_with(pieces_[at].folded) ||
        ++steps > most_steps) {
        return false;
    }
    path.push_back(at);
    rest.remove_prefix(pieces_[at].folded.size());
    const bool ends_word = at + 1 == pieces_.size() || !pieces_[at + 1].may_continue_word;
    if (rest.empty() ? ends_word || search.is_loose
                     : std::ranges::any_of(sequels(at, search.is_loose), [&](std::size_t next) {
                           return match_from(next, rest, search, path, steps);
                       })) {
        return true;
    }
    path.pop_back();
    return false;
}

TextLocation CvText::location_of(const std::vector<std::size_t>& path, const Search& search) const {
    TextLocation location;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const TextRange& text_range = pieces_[path[step]].range;
        if (location.empty() || location.back().line != text_range.line || path[step] != path[step - 1] + 1) {
            location.push_back(text_range);
        }
        location.back().end = text_range.end;
    }
    take_marks_at_breaks(location, *this);
    const auto words = words_of(search.quote);
    const bool is_same_name =
        take_marks(location, search.quote.substr(0, words.front().begin), search.quote.substr(words.back().end), *this);
    return is_same_name && !overlap(location, search.taken) ? location : TextLocation();
}

TextLocation CvText::find(const Search& search) const {
    constexpr std::size_t longest_piece = 64;
    std::string letters;
    for (const auto& word : words_of(search.quote)) {
        letters += word.folded;
    }
    // The CV's pieces need not be the quote's, so any beginning of the quote may be the first.
    std::vector<std::span<const std::size_t>> starts;
    const auto line_of = [&](std::size_t index) { return pieces_[index].range.line; };
    for (std::size_t length = 1; length <= std::min(letters.size(), longest_piece); ++length) {
        if (const auto found = occurrences_.find(letters.substr(0, length)); found != occurrences_.end()) {
            const auto first = std::ranges::lower_bound(found->second, search.lines.first, {}, line_of);
            starts.emplace_back(first,
                                std::ranges::upper_bound(first, found->second.end(), search.lines.last, {}, line_of));
        }
    }
    const std::string spelling = collapse_spaces(search.quote);
    TextLocation best;
    std::vector<std::size_t> path;
    for (int rivals = 0; rivals < rival_occurrences;) {
        std::erase_if(starts, [](auto left) { return left.empty(); });
        const auto earliest = std::ranges::min_element(starts, {}, [](auto left) { return left.front(); });
        if (earliest == starts.end()) {
            break;
        }
        const std::size_t at = earliest->front();
        *earliest = earliest->subspan(1);
        path.clear();
        int steps = 0;
        if ((pieces_[at].may_continue_word && !search.is_loose) || !match_from(at, letters, search, path, steps)) {
            continue;
        }
        TextLocation location = location_of(path, search);
        if (!location.empty() && text_at(location) == spelling) {
            return location;
        }
        if (!location.empty() && rivals++ == 0) {
            best = std::move(location);
        }
    }
    return best;
}

TextLocation CvText::find_exactly(std::string_view quote, Lines lines, const TextLocation& taken) const {
    return find({trim(quote), lines, taken, false});
}

TextLocation CvText::find(std::string_view quote, Lines lines, const TextLocation& taken) const {
    TextLocation exact = find_exactly(quote, lines, taken);
    return exact.empty() ? find({trim(quote), lines, taken, true}) : exact;
}

TextLocation CvText::find_near(std::string_view quote, int line) const {
    constexpr int reach = 3;
    if (trim(quote).empty() || !all_lines().holds(line)) {
        return {};
    }
    if (TextLocation location = find_exactly(quote, {line, line + reach});
        !location.empty() && location.front().line == line) {
        return location;
    }
    for (const int step : {0, 1, -1, 2, -2, reach, -reach}) {
        if (TextLocation location = find_exactly(quote, {line + step, line + step}); !location.empty()) {
            return location;
        }
    }
    return find(quote, {line - reach, line + reach});
}

TextLocation CvText::find_where(std::string_view quote, const LocationTest& passes) const {
    TextLocation passed_over;
    while (passed_over.size() < most_occurrences_tested) {
        TextLocation location = find(quote, all_lines(), passed_over);
        if (location.empty() || passes(location)) {
            return location;
        }
        passed_over.insert(passed_over.end(), location.begin(), location.end());
    }
    return {};
}

std::string CvText::text_at(const TextLocation& location) const {
    std::string text;
    for (const auto& text_range : location) {
        const bool breaks_at_hyphen = text.ends_with('-') && !text.ends_with(" -");
        text += breaks_at_hyphen ? "" : " ";
        text.append(line(text_range.line).text, text_range.begin, text_range.end - text_range.begin);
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
