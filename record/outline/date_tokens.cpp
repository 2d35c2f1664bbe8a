#include "record/outline/date_tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "record/outline/prose.hpp"

namespace rolecall::dates {
namespace {

char sign_of(std::string_view character) {
    constexpr std::array<std::string_view, 14> dashes{"~", "‐",  "‑", "‒", "–", "—", "―",
                                                      "−", "－", "→", "➔", "⟶", "►", "\u00AD"};
    constexpr std::array<std::string_view, 5> apostrophes{"`", "‘", "’", "´", "′"};
    if (std::ranges::find(dashes, character) != dashes.end()) {
        return '-';
    }
    if (std::ranges::find(apostrophes, character) != apostrophes.end()) {
        return '\'';
    }
    return character.size() == 1 ? character.front() : '?';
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
    }

    /// "Jan2019" and "1st" are two tokens each.
    void add_digits_and_letters(std::size_t begin, std::size_t end) {
        while (begin < end) {
            const auto rest = text_.substr(begin, end - begin);
            const bool in_digits = starts_with_digit(rest);
            const auto run =
                rest.substr(0, in_digits ? rest.find_first_not_of(decimal_digits) : rest.find_first_of(decimal_digits));
            if (in_digits) {
                Token& token = add(begin, begin + run.size());
                token.digits = static_cast<int>(run.size());
                std::from_chars(run.begin(), run.end(), token.value);
            } else {
                add_word(begin, begin + run.size(), fold(run));
            }
            begin += run.size();
        }
    }

    std::vector<Token> take() { return std::move(tokens_); }

private:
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
        } else if (!has_digit(words[place].folded)) {
            tokeniser.add_word(words[place].begin, done, words[place].folded);
        } else {
            tokeniser.add_digits_and_letters(words[place].begin, done);
        }
        place += length;
    }
    tokeniser.add_signs(done, text.size());
    return tokeniser.take();
}

}  // namespace rolecall::dates
