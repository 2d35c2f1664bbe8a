// Finds a reader's quotes in the CV. Case, accents and punctuation between words may differ, since what is stored is
// the CV's own text at the place found, and never the quote. Lines count from 1.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/text.hpp"
#include "documents/document.hpp"
#include "record/outline/outline.hpp"

namespace rolecall {

/// Both ends included.
struct Lines {
    int first = 0;
    int last = -1;

    bool holds(int line) const { return first <= line && line <= last; }
};

/// Bytes [begin, end) of a line.
struct Piece {
    int line = 0;
    std::size_t begin = 0;
    std::size_t end = 0;

    auto operator<=>(const Piece&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

/// Where something stands: one piece, or more if it wraps. Empty where it stands nowhere.
using Place = std::vector<Piece>;

bool overlap(const Place& a, const Place& b);
Place place_of(const DateRange& range);

class CvText {
public:
    CvText(const Document& document, const Outline& outline);

    const Document& document() const { return *document_; }
    const Line& line(int number) const { return document_->lines.at(number - 1); }
    Lines all_lines() const { return {1, static_cast<int>(document_->lines.size())}; }

    /// The ranges that start on these lines.
    std::span<const DateRange> dates_in(Lines lines) const;

    /// The first run of whole words that is the quote and keeps clear of `taken`; one spelled the same way is
    /// preferred, among those on the lines given. A name may wrap around a date.
    Place find(std::string_view quote, Lines lines, const Place& taken = {}) const;

    /// With white space as single spaces.
    std::string text_at(const Place& place) const;

    /// One to a line.
    std::string text_of(Lines lines) const;

private:
    struct PlacedWord {
        Piece piece;
        std::string folded;
        bool in_date = false;
    };

    Place match_at(std::size_t first, std::string_view quote, const std::vector<Word>& wanted, int last_line) const;

    const Document* document_;
    const Outline* outline_;
    std::vector<PlacedWord> words_;
    std::unordered_map<std::string, std::vector<std::size_t>> occurrences_;
};

}  // namespace rolecall
