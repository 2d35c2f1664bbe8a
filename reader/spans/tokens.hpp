// A CV as one list of words, each with what its letters, its type, the lexicon and the corpus say of it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "reader/model/features.hpp"
#include "reader/spans/cv.hpp"

namespace rolecall::builtin {

/// What may stand between two words.
enum Mark : std::uint32_t {
    line_edge = 1U << 0U,
    tab = 1U << 1U,
    comma = 1U << 2U,
    dash = 1U << 3U,
    colon = 1U << 4U,
    bar = 1U << 5U,
    opening = 1U << 6U,
    closing = 1U << 7U,
    quote = 1U << 8U,
    at_sign = 1U << 9U,
    full_stop = 1U << 10U,
    spaced_slash = 1U << 11U,
    style_change = 1U << 12U,
    date_edge = 1U << 13U,
    cue_edge = 1U << 14U,  ///< Beside "at", "as", "via" and the like. It and the marks above end a segment.
    hyphen = 1U << 15U,
    dot = 1U << 16U,
    slash = 1U << 17U,
    ampersand = 1U << 18U,
    other_mark = 1U << 19U,
    unspaced = 1U << 20U,
    case_change = 1U << 21U,
    arrow = 1U << 22U,  ///< It is a dash too.
};

inline constexpr std::uint32_t separators = 2 * cue_edge - 1;
inline constexpr std::uint32_t cell_edges = line_edge | tab | date_edge;

enum class Shape : std::uint8_t { lower, capitalised, capitals, mixed, number, alphanumeric, uncased };

/// The columns of the corpus's table of words.
enum class CorpusUse : std::uint8_t { other, title, employer, place, school, degree, work, education, heading };

/// The shares of a word's uses: six by the lexicon's frequencies, and then one for each `CorpusUse`.
using Shares = std::array<float, 15>;

struct Token {
    TextRange at;
    std::string folded;
    Terms terms{};
    std::uint64_t classes = 0;  ///< A bit for each of `word_classes`.
    Shares shares{};
    float frequency = 0;  ///< Logarithms, and 0 for an unknown word.
    float corpus_count = 0;
    Shape shape{};
    bool bold = false;
    bool italic = false;
    int size = 0;
    std::uint32_t before = 0;  ///< Marks.
    std::uint32_t after = 0;
    int date = -1;  ///< Its place among the outline's dates.
    int segment = 0;
    int cell = 0;
    bool in_brackets = false;
    bool in_address = false;  ///< An email address of the CV holds it.
};

/// Tokens [first, end).
struct Range {
    int first = 0;
    int end = 0;

    int size() const { return end - first; }
    bool empty() const { return end <= first; }
    bool overlaps(Range other) const { return first < other.end && other.first < end; }
    bool operator==(const Range&) const = default;
};

struct Tokens {
    const Token& operator[](int index) const { return all[index]; }
    int size() const { return static_cast<int>(all.size()); }
    /// Empty for a line that the CV lacks.
    Range of_line(int number) const { return number >= 1 && number <= std::ssize(lines) ? lines[number - 1] : Range(); }

    std::vector<Token> all;
    std::vector<Range> lines;
    std::vector<Range> segments;  ///< The runs of words between separators.
    std::vector<Range> dates;     ///< Of each of the outline's dates, the part on its first line.
    int body_size = 0;
    bool is_export = false;  ///< Most ranges have their length beside them, as in the profiles that websites export.
};

/// The lexicon's words, cut again where a date is glued on. A character of an unspaced script is a word.
Tokens tokens_of(const ReaderInput& cv, std::string_view corpus_words);

const std::vector<Named<Terms>>& word_classes();

/// The bits of the classes that hold any of these lists.
std::uint64_t classes_of(const Terms& terms);

}  // namespace rolecall::builtin
