#include "record/checks/cut_short.hpp"

#include <algorithm>

#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

/// The words of one line, and which of them the reading has a use for.
class WordsAround {
public:
    WordsAround(int line, const Spot& claimed, const CvText& cv)
        : line_(line), text_(cv.line(line).text), wording_(text_), claimed_(claimed) {}

    /// Whether a name that ends, or starts, at this byte goes on in that direction: "Senior" before "Accountant", or
    /// "of Sales" after "Head".
    bool goes_on(std::size_t byte, int direction, const Terms& apart) const {
        const auto& words = wording_.words();
        const auto after = std::ranges::lower_bound(words, byte, {}, &Word::begin) - words.begin();
        const auto next = direction > 0 ? after : after - 1;
        if (!is_free_neighbour(next, direction)) {
            return false;
        }
        const auto beyond = next + direction;
        if (!covers(next, WordTerm::joining) || !is_free_neighbour(beyond, direction)) {
            return is_name_word(next) && !covers(next, apart);
        }
        return !covers(next, {CueTerm::at, CueTerm::with, CueTerm::as, CueTerm::via}) && is_name_word(beyond) &&
               (!covers(beyond, apart) || covers(beyond, {WordTerm::town, WordTerm::region}));
    }

private:
    const Word& word(std::ptrdiff_t place) const { return wording_.words()[static_cast<std::size_t>(place)]; }
    bool has_word(std::ptrdiff_t place) const { return place >= 0 && place < std::ssize(wording_.words()); }
    bool covers(std::ptrdiff_t place, const Terms& terms) const {
        return wording_.covers(static_cast<std::size_t>(place), terms);
    }

    /// No field has it, and no separator parts it from the word that leads to it.
    bool is_free_neighbour(std::ptrdiff_t place, int direction) const {
        if (!has_word(place) || !has_word(place - direction)) {
            return false;
        }
        const Word& left = word(std::min(place, place - direction));
        const auto gap = text_.substr(left.end, word(std::max(place, place - direction)).begin - left.end);
        const bool is_abbreviated = gap == ". " && left.folded.size() <= 2;
        return (gap == " " || gap == "-" || gap == " & " || is_abbreviated) &&
               !overlap({{line_, word(place).begin, word(place).end}}, claimed_);
    }

    bool is_name_word(std::ptrdiff_t place) const {
        const auto written = text_.substr(word(place).begin);
        return !starts_with_digit(written) &&
               (!starts_lower_case(written) || covers(place, {WordTerm::title, WordTerm::rank, WordTerm::field}));
    }

    int line_;
    std::string_view text_;
    Wording wording_;
    const Spot& claimed_;
};

}  // namespace

bool is_cut_short(const Spot& name, const Spot& claimed, const Terms& apart, const CvText& cv) {
    return WordsAround(name.front().line, claimed, cv).goes_on(name.front().begin, -1, apart) ||
           WordsAround(name.back().line, claimed, cv).goes_on(name.back().end, 1, apart);
}

}  // namespace rolecall
