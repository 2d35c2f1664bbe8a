#include "record/checks/cv_text.hpp"

#include <algorithm>

namespace rolecall {
namespace {

/// How many later occurrences are tried for a better spelling, which keeps a search linear in a long CV.
constexpr int rival_occurrences = 8;

bool is_part_of_name(char c) {
    return c == '+' || c == '#';
}

/// Takes in the marks that the quote has around its words, as far as the CV has them too. False where the two differ
/// in a mark that makes another name, as C++ is not C.
bool take_marks(Place& place, std::string_view before, std::string_view after, const CvText& cv) {
    const std::string& first_line = cv.line(place.front().line).text;
    for (auto& begin = place.front().begin; !before.empty() && begin > 0 && first_line[begin - 1] == before.back();) {
        --begin;
        before.remove_suffix(1);
    }
    const std::string& last_line = cv.line(place.back().line).text;
    auto& end = place.back().end;
    while (!after.empty() && end < last_line.size() && last_line[end] == after.front()) {
        ++end;
        after.remove_prefix(1);
    }
    // Two different marks may share bytes.
    const auto is_inside_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    while (is_inside_character(first_line[place.front().begin])) {
        ++place.front().begin;
    }
    while (is_inside_character(last_line[end])) {
        --end;
    }
    return (after.empty() || !is_part_of_name(after.front())) && !is_part_of_name(last_line[end]);
}

/// A name that wraps keeps the marks at the break: "Smith &" above "Sons".
void take_marks_at_breaks(Place& place, const CvText& cv) {
    const auto are_marks = [](std::string_view text) {
        return text.find('\t') == std::string_view::npos && text.find("•") == std::string_view::npos &&
               words_of(text).empty();
    };
    for (std::size_t i = 1; i < place.size(); ++i) {
        const std::string_view above = cv.line(place[i - 1].line).text;
        const std::string_view rest =
            above.substr(place[i - 1].end, above.find('\t', place[i - 1].end) - place[i - 1].end);
        if (place[i - 1].line != place[i].line && are_marks(rest)) {
            place[i - 1].end += rest.size();
        }
        if (are_marks(std::string_view(cv.line(place[i].line).text).substr(0, place[i].begin))) {
            place[i].begin = 0;
        }
    }
}

}  // namespace

bool overlap(const Place& a, const Place& b) {
    return std::ranges::any_of(a, [&](const Piece& x) {
        return std::ranges::any_of(
            b, [&](const Piece& y) { return x.line == y.line && x.begin < y.end && y.begin < x.end; });
    });
}

Place place_of(const DateRange& range) {
    Place place{{range.start.line, range.start.begin, range.start.end}};
    if (range.end) {
        place.push_back({range.end->line, range.end->begin, range.end->end});
    }
    return place;
}

CvText::CvText(const Document& document, const Outline& outline) : document_(&document), outline_(&outline) {
    std::vector<Place> dates_on(document.lines.size() + 1);
    for (const auto& range : outline.dates) {
        for (const auto& piece : place_of(range)) {
            dates_on.at(piece.line).push_back(piece);
        }
    }
    for (int number = 1; number <= all_lines().last; ++number) {
        for (auto& word : words_of(line(number).text)) {
            const Piece piece{number, word.begin, word.end};
            occurrences_[word.folded].push_back(words_.size());
            words_.push_back(
                {piece, std::move(word.folded), !dates_on[number].empty() && overlap({piece}, dates_on[number])});
        }
    }
}

std::span<const DateRange> CvText::dates_in(Lines lines) const {
    const auto& dates = outline_->dates;
    const auto line_of = [](const DateRange& range) { return range.start.line; };
    const auto first = std::ranges::lower_bound(dates, lines.first, {}, line_of);
    return {first, std::ranges::upper_bound(first, dates.end(), lines.last, {}, line_of)};
}

Place CvText::match_at(std::size_t first, std::string_view quote, const std::vector<Word>& wanted,
                       int last_line) const {
    Place place;
    std::size_t at = first;
    for (const auto& word : wanted) {
        const std::size_t next = at;
        while (at < words_.size() && words_[at].in_date && words_[at].folded != word.folded) {
            ++at;
        }
        if (at == words_.size() || words_[at].folded != word.folded || words_[at].piece.line > last_line) {
            return {};
        }
        const Piece& piece = words_[at].piece;
        if (place.empty() || place.back().line != piece.line || at != next) {
            place.push_back(piece);
        }
        place.back().end = piece.end;
        ++at;
    }
    take_marks_at_breaks(place, *this);
    return take_marks(place, quote.substr(0, wanted.front().begin), quote.substr(wanted.back().end), *this) ? place
                                                                                                            : Place();
}

Place CvText::find(std::string_view quote, Lines lines, const Place& taken) const {
    quote = trim(quote);
    const auto wanted = words_of(quote);
    const auto starts = wanted.empty() ? occurrences_.end() : occurrences_.find(wanted.front().folded);
    if (starts == occurrences_.end()) {
        return {};
    }
    const auto line_of = [&](std::size_t index) { return words_[index].piece.line; };
    const std::string spelling = collapse_spaces(quote);
    Place best;
    int rivals = 0;
    for (auto at = std::ranges::lower_bound(starts->second, lines.first, {}, line_of);
         at != starts->second.end() && line_of(*at) <= lines.last && rivals < rival_occurrences; ++at) {
        Place place = match_at(*at, quote, wanted, lines.last);
        if (place.empty() || overlap(place, taken)) {
            continue;
        }
        if (text_at(place) == spelling) {
            return place;
        }
        if (rivals++ == 0) {
            best = std::move(place);
        }
    }
    return best;
}

std::string CvText::text_at(const Place& place) const {
    std::string text;
    for (const auto& piece : place) {
        const bool breaks_at_hyphen = text.ends_with('-') && !text.ends_with(" -");
        text += breaks_at_hyphen ? "" : " ";
        text.append(line(piece.line).text, piece.begin, piece.end - piece.begin);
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
