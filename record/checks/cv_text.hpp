// Finds a reader's quotes in the CV. Case, accents and punctuation between words may differ, since what is stored is
// the CV's own text at the location found, and never the quote. Lines count from 1.
#pragma once

#include <cstddef>
#include <functional>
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

/// Where something stands: one range, or more if it wraps. Empty where it stands nowhere.
using TextLocation = std::vector<TextRange>;

bool overlap(const TextLocation& a, const TextLocation& b);

/// In order, each once.
std::vector<int> line_numbers(const TextLocation& location);

class CvText {
public:
    using LocationTest = std::function<bool(const TextLocation&)>;

    CvText(const Document& document, const Outline& outline);

    const Document& document() const { return *document_; }
    const Outline& outline() const { return *outline_; }
    const Line& line(int number) const { return document_->lines.at(number - 1); }
    Lines all_lines() const { return {1, static_cast<int>(document_->lines.size())}; }
    const Section& section_of(int line) const { return section_at(outline_->sections, line); }

    /// Whether the line gives the details of a referee, a supervisor or a relative.
    bool is_about_others(int number) const;

    /// The words of a line that are no part of `location`.
    std::vector<Word> words_outside(int number, const TextLocation& location) const;

    /// The ranges that start on these lines.
    std::span<const DateRange> dates_in(Lines lines) const;

    /// The first run of whole words that is the quote and keeps clear of `taken`; one spelled the same way is
    /// preferred, among those on the lines given. A name may wrap around a date, or within its cell.
    TextLocation find_exactly(std::string_view quote, Lines lines, const TextLocation& taken = {}) const;

    /// Failing that, as a broken layout may have left it: glued to another word, or wrapped past other text.
    TextLocation find(std::string_view quote, Lines lines, const TextLocation& taken = {}) const;

    /// The nearest to a line, within the few lines that one entry of a list may take.
    TextLocation find_near(std::string_view quote, int line) const;

    /// The first that passes the test, on any line.
    TextLocation find_where(std::string_view quote, const LocationTest& passes) const;

    /// With white space as single spaces.
    std::string text_at(const TextLocation& location) const;

    /// One to a line.
    std::string text_of(Lines lines) const;

private:
    struct PlacedPiece {
        TextRange range;
        std::string folded;
        int cell = 0;  ///< Of its line, from 0.
        bool in_date = false;
        bool may_continue_word = false;
    };
    struct Search;

    TextLocation find(const Search& search) const;
    /// Where the text may go on after the piece at `last`, the likeliest first.
    std::vector<std::size_t> sequels(std::size_t last, bool is_loose) const;
    bool match_from(std::size_t at, std::string_view rest, const Search& search, std::vector<std::size_t>& path,
                    int& steps) const;
    TextLocation location_of(const std::vector<std::size_t>& path, const Search& search) const;

    const Document* document_;
    const Outline* outline_;
    std::vector<PlacedPiece> pieces_;
    std::unordered_map<std::string, std::vector<std::size_t>> occurrences_;
};

}  // namespace rolecall
