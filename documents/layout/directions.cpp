#include "documents/layout/directions.hpp"

#include <unicode/ubidi.h>

#include <span>

#include "base/unicode.hpp"
#include "documents/layout/chains.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"

namespace rolecall::layout {
namespace {

using WordSpan = std::span<PlacedWord>;

/// Letters that run from the right, less those that run from the left.
int leaning_of(std::string_view text) {
    int leaning = 0;
    for (std::size_t at = 0; at < text.size();) {
        const auto direction = u_charDirection(std::max(next_code_point(text, at), 0));
        leaning += direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC ? 1 : 0;
        leaning -= direction == U_LEFT_TO_RIGHT ? 1 : 0;
    }
    return leaning;
}

int leaning_of(WordSpan words) {
    int leaning = 0;
    for (const auto& word : words) {
        leaning += leaning_of(word.text);
    }
    return leaning;
}

/// A Hebrew or Arabic prefix makes a Latin word one of theirs.
bool has_letter_from_right(std::string_view text) {
    const auto is_high = [](char c) { return static_cast<unsigned char>(c) >= 0xD6; };
    return std::ranges::any_of(text, is_high) &&
           std::ranges::any_of(code_points(text), [](char32_t code) { return leaning_of(utf8({&code, 1})) > 0; });
}

bool runs_from_right(const PlacedWord& word) {
    return has_letter_from_right(word.text);
}

bool runs_from_left(const PlacedWord& word) {
    return leaning_of(word.text) < 0 && !runs_from_right(word);
}

/// About the middle of `span`.
Rect mirrored(const Rect& box, double span) {
    return {span - box.right, box.top, span - box.left, box.bottom};
}

void reverse_places(WordSpan words) {
    const double span = words.front().box.left + words.back().box.right;
    for (auto& word : words) {
        word.box = mirrored(word.box, span);
    }
    std::ranges::reverse(words);
}

/// Reverses each run from a word that `starts` to the last that `ends`, short of one that `stops`.
void reverse_runs(WordSpan words, auto starts, auto ends, auto stops) {
    for (auto begin = std::ranges::find_if(words, starts); begin != words.end();) {
        const auto stop = std::find_if(begin + 1, words.end(), stops);
        auto end = stop;
        while (end != begin + 1 && !ends(*(end - 1))) {
            --end;
        }
        // The comma after a run of Latin words stands on the left of them all.
        if (begin->text.find_first_of(",:;") == 0 && !runs_from_right(*begin) && begin->text.size() > 1) {
            (end - 1)->text += begin->text.front();
            begin->text.erase(0, 1);
        }
        reverse_places({begin, end});
        begin = std::find_if(stop, words.end(), starts);
    }
}

void order_from_right(WordSpan words) {
    std::string shown;
    for (const auto& word : words) {
        shown += word.text + ' ';
    }
    // Dates alone may have been set either way.
    if (const auto dates = date_shape(shown); dates.is_date() && dates.first_year < dates.last_year) {
        return;
    }
    reverse_runs(
        words, [](const PlacedWord& word) { return runs_from_left(word) || word.text.starts_with('+'); },
        [](const PlacedWord& word) { return !words_without_accents(word.text).empty(); }, runs_from_right);
    for (auto& word : words) {
        if (word.text.find_first_of(",:;") == 0 && !runs_from_right(word)) {
            std::ranges::rotate(word.text, word.text.begin() + 1);
        }
    }
    reverse_places(words);
}

void order_range(WordSpan words, const Page& page, bool page_runs_from_right) {
    if (page_runs_from_right || leaning_of(words) > 0) {
        order_from_right(words);
    } else {
        reverse_runs(words, runs_from_right, runs_from_right, runs_from_left);
    }
    const double shift = page_runs_from_right ? page.width - words.back().box.right - words.front().box.left : 0;
    for (auto& word : words) {
        word.box.left += shift;
        word.box.right += shift;
    }
}

}  // namespace

std::string in_logical_order(std::string_view word) {
    if (!has_letter_from_right(word)) {
        return std::string(word);
    }
    const auto shown = from_utf8(word);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUBiDiPointer bidi(ubidi_open());
    ubidi_setPara(bidi.getAlias(), shown.getBuffer(), shown.length(), UBIDI_RTL, nullptr, &status);
    icu::UnicodeString spelled;
    spelled.releaseBuffer(
        ubidi_writeReordered(bidi.getAlias(), spelled.getBuffer(shown.length()), shown.length(), 0, &status));
    // Arabic letters may come as the shapes that they take in a word.
    return to_utf8(icu::Normalizer2::getNFKCInstance(status)->normalize(spelled, status));
}

bool set_left_to_right(PageWords& page) {
    // A text file holds its words in order.
    if (!page.has_margins || std::ranges::none_of(page.words, runs_from_right)) {
        return false;
    }
    constexpr double separates_ranges = 1.3;  // Ems.
    const bool from_right = leaning_of(page.words) > 0;
    for (auto& chain : chains_of(std::exchange(page.words, {}))) {
        for (auto begin = chain.begin(); begin != chain.end();) {
            auto end = begin + 1;
            while (end != chain.end() && gap_between(*(end - 1), *end) < separates_ranges) {
                ++end;
            }
            order_range({begin, end}, page.page, from_right);
            begin = end;
        }
        std::ranges::move(chain, std::back_inserter(page.words));
    }
    for (auto& rule : page.rules) {
        rule = from_right ? mirrored(rule, page.page.width) : rule;
    }
    return from_right;
}

}  // namespace rolecall::layout
