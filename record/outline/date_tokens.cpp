#include "record/outline/date_tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "record/outline/prose.hpp"
#include "record/outline/word_pieces.hpp"

namespace rolecall::dates {
namespace {

char sign_of(std::string_view character) {
    constexpr std::array<std::string_view, 14> dashes{"~", "‐",  "‑", "‒", "–", "—", "―",
                                                      "−", "－", "→", "➔", "⟶", "►", "\u00AD"};
    constexpr std::array<std::string_view, 6> apostrophes{"`", "‘", "’", "´", "′", "”"};
    if (std::ranges::find(dashes, character) != dashes.end()) {
        return '-';
    }
    if (std::ranges::find(apostrophes, character) != apostrophes.end()) {
        return '\'';
    }
    return character.size() == 1 ? character.front() : '?';
}

bool may_touch_date(const std::vector<Word>& words, std::size_t place) {
    return (place > 0 && has_digit(words[place - 1].folded)) ||
           (place + 1 < words.size() && has_digit(words[place + 1].folded));
}

class Tokeniser {
public:
    Tokeniser(std::string_view text, int line) : text_(text), line_(line), is_in_capitals_(is_upper_case(text)) {}

    void add_signs(std::size_t begin, std::size_t end) {
        while (begin < end) {
            std::size_t next = begin + 1;
            while (next < end && (static_cast<unsigned char>(text_[next]) & 0xC0U) == 0x80U) {
                ++next;
            }
            if (text_[begin] != ' ') {
                add(begin, next).sign = sign_of(text_.substr(begin, next - begin));
            }
            begin = next;
        }
    }

    void add_word(std::size_t begin, std::size_t end, std::string folded) {
        const Meaning meaning = meaning_of(folded);
        Token& token = add(begin, end);
        token.folded = std::move(folded);
        // The "AB" of "Calgary, AB" is not the German for "since", nor "DE" the French for "from".
        const bool is_region_code = meaning.terms.has(WordTerm::region_code) &&
                                    is_upper_case(text_.substr(begin, end - begin)) && !is_in_capitals_;
        token.terms = is_region_code ? Terms(WordTerm::region_code) : meaning.terms;
        token.value = meaning.month;
        constexpr std::array<std::string_view, 12> numerals{"I",   "II",   "III", "IV", "V",  "VI",
                                                            "VII", "VIII", "IX",  "X",  "XI", "XII"};
        const auto* numeral = std::ranges::find(numerals, text_.substr(begin, end - begin));
        token.roman = numeral == numerals.end() ? 0 : static_cast<int>(numeral - numerals.begin()) + 1;
    }

    /// "Jan2019", "1st" and "ClerkJan" are two tokens each, and "2019年5月至今" is five.
    void add_pieces(const Word& word) {
        const auto pieces = pieces_of(text_, word);
        for (std::size_t at = 0; at < pieces.size();) {
            const WordPiece& piece = pieces[at];
            if (starts_with_digit(piece.folded)) {
                Token& token = add(piece.begin, piece.end);
                token.digits = static_cast<int>(piece.folded.size());
                std::from_chars(piece.folded.data(), piece.folded.data() + piece.folded.size(), token.value);
                ++at;
            } else if (at > 0 && tokens_.back().digits > 0 &&
                       std::string_view("年月日년월일").find(text_.substr(piece.begin, piece.end - piece.begin)) !=
                           std::string_view::npos) {
                add(piece.begin, piece.end).sign = 'u';
                ++at;
            } else {
                at += add_letters(std::span(pieces).subspan(at));
            }
        }
    }

    std::vector<Token> take() { return std::move(tokens_); }

private:
    /// Adds a word of dates that starts here, else the letters up to the next number or month. Gives the pieces taken.
    std::size_t add_letters(std::span<const WordPiece> pieces) {
        constexpr std::size_t longest_date_word = 3;
        const Terms date_words{DateTerm::month, DateTerm::open_end, DateTerm::until};
        std::string folded;
        std::size_t count = 0;
        std::size_t date_word = 0;
        for (; count < pieces.size() && !starts_with_digit(pieces[count].folded); ++count) {
            if (count > 0 && pieces[count].after_change_of_case && meaning_of(pieces[count].folded).month != 0) {
                break;
            }
            folded += pieces[count].folded;
            date_word = count < longest_date_word && meaning_of(folded).terms.has(date_words) ? count + 1 : date_word;
        }
        const bool follows_date = !tokens_.empty() && tokens_.back().at.end == pieces.front().begin;
        count = date_word > 0 && follows_date ? date_word : count;
        const std::size_t begin = pieces.front().begin;
        const std::size_t end = pieces[count - 1].end;
        add_word(begin, end, fold(text_.substr(begin, end - begin)));
        return count;
    }

    Token& add(std::size_t begin, std::size_t end) {
        const bool spaced = begin == 0 || text_[begin - 1] == ' ' || text_[begin - 1] == '\t' || text_[begin] == '\t';
        return tokens_.emplace_back(Token{.at = {line_, begin, end}, .spaced = spaced});
    }

    std::string_view text_;
    int line_;
    bool is_in_capitals_;
    std::vector<Token> tokens_;
};

}  // namespace

std::vector<Token> tokens_of(std::string_view text, const Wording& wording, int line) {
    const Terms phrases{DateTerm::open_end, DateTerm::since, DateTerm::from, DateTerm::until, DateTerm::season};
    const auto& words = wording.words();
    Tokeniser tokeniser(text, line);
    std::size_t done = 0;
    for (std::size_t place = 0; place < words.size();) {
        const auto length = std::max<std::size_t>(1, wording.length_at(place, phrases));
        tokeniser.add_signs(done, words[place].begin);
        done = words[place + length - 1].end;
        if (length > 1) {
            const auto begin = words[place].begin;
            tokeniser.add_word(begin, done, folded_words(text.substr(begin, done - begin)));
        } else if (!has_digit(words[place].folded) && !may_touch_date(words, place)) {
            tokeniser.add_word(words[place].begin, done, words[place].folded);
        } else {
            tokeniser.add_pieces(words[place]);
        }
        place += length;
    }
    tokeniser.add_signs(done, text.size());
    return tokeniser.take();
}

}  // namespace rolecall::dates
