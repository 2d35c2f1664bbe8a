#include "record/outline/date_forms.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace rolecall::dates {
namespace {

// A form is a row of these letters:
//   Y a year in full, or 20XX    y a year in full, as '19 or as 19    N a month's name    S a season or quarter
//   M a month's number           D a day's number    O a day, perhaps "3rd" or "3."    P a day or a month
//   / the same one of . / - each time               _ nothing, or signs and words such as "," and "of"
//   R a month in Roman numerals                     u 年, 月 or 日
constexpr auto forms =
    std::to_array<std::string_view>({"Y/M/D", "P/P/y", "O_N_y", "N_O_Y", "N_O_y", "N_y", "S_y", "M/y", "Y/M", "Y_N_O",
                                     "Y_O_N", "Y_N", "Y_S", "YuMuDu", "YuMu", "Yu", "O_R_Y", "R_Y", "Y_R", "y",
                                     // The start of a range, which takes the rest from its end.
                                     "N_O", "O_N", "N", "S", "P/P/", "P/P", "M/", "M", "O"});

class Matcher {
public:
    Matcher(Tokens tokens, std::size_t at) : tokens_(tokens), at_(at), found_{.begin = at, .year = YearForm::missing} {}

    bool matches(std::string_view form) {
        found_.is_year_first = form.size() > 1 && form.front() == 'Y';
        if (!std::ranges::all_of(form, [this](char part) { return take(part); })) {
            return false;
        }
        found_.end = at_;
        found_.day_month_sign = form.front() == 'P' ? separator_ : '\0';
        if (form.find('R') != std::string_view::npos && tokens_[found_.begin].is_word() && !opens_clause()) {
            return false;  // "Engineer II 2019"
        }
        if (form.starts_with("Y_")) {
            // Not "2015 Summer Camp", nor the first half of "2019 May 2020".
            return peek().digits != 4 && (!peek().is_word() || peek().terms.has({DateTerm::until, DateTerm::open_end}));
        }
        if (form.starts_with("N_O_") && tokens_[at_ - 2].sign == '/' && tokens_[found_.begin + 1].sign != '/') {
            return false;  // "Cape May 02/2016"
        }
        // "May 5 19" is no date, though "May 5 '19" is one.
        return form != "N_O_y" || found_.year == YearForm::marked;
    }

    const WrittenDate& found() const { return found_; }

private:
    const Token& peek(std::size_t ahead = 0) const {
        static const Token nothing;
        return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : nothing;
    }

    bool opens_clause() const {
        return found_.begin == 0 || !tokens_[found_.begin - 1].is_word() ||
               tokens_[found_.begin - 1].terms.has({DateTerm::from, DateTerm::since, DateTerm::until});
    }

    bool skip_if(bool condition) {
        at_ += condition ? 1 : 0;
        return condition;
    }

    bool take(char part) {
        switch (part) {
            case 'Y':
                return take_full_year();
            case 'y':
                return take_full_year() || take_short_year();
            case 'N':
                return take_month_name();
            case 'R':
                found_.date.month = peek().roman;
                return skip_if(peek().roman != 0);
            case 'u':
                return skip_if(peek().sign == 'u');
            case 'S':
                return take_season();
            case 'M':
                return take_number(found_.date.month, 12);
            case 'D':
                return take_number(found_.date.day, 31);
            case 'O':
                return take_ordinal();
            case 'P':
                return take_number(found_.date.day == 0 ? found_.date.day : found_.date.month, 31);
            case '/':
                return take_separator();
            default:
                take_padding();
                return true;
        }
    }

    bool take_number(int& part, int most) {
        part = peek().value;
        return skip_if(peek().digits >= 1 && peek().digits <= 2 && part >= 1 && part <= most);
    }

    bool take_ordinal() {
        if (!take_number(found_.date.day, 31)) {
            return false;
        }
        skip_if(peek().sign == '-' && !peek(1).spaced && peek(1).terms.has(DateTerm::ordinal));
        skip_if(peek().terms.has(DateTerm::ordinal) || (peek().sign == '.' && !peek().spaced));
        return true;
    }

    bool take_full_year() {
        const bool is_century = peek().value == 19 || peek().value == 20 || (peek().digits == 3 && peek().value >= 190);
        const auto& rest = peek(1).folded;
        if (peek().digits > 0 && is_century && !peek(1).spaced &&
            (rest == "xx" || rest == "yy" || (rest == "x" && peek().digits == 3))) {
            found_.year = YearForm::placeholder;
            at_ += 2;
            return true;
        }
        found_.year = YearForm::full;
        found_.date.year = peek().value;
        if (!skip_if(peek().digits == 4 && peek().value >= 1900 && peek().value < 2200)) {
            return false;
        }
        // The "year" of Slavic languages: "2018 г.", "2018r.".
        if (skip_if((peek().folded == "g" || peek().folded == "r") && (peek(1).sign == '.' || !peek().spaced))) {
            skip_if(peek().sign == '.');
        }
        return true;
    }

    bool take_short_year() {
        found_.year = skip_if(peek().sign == '\'') ? YearForm::marked : YearForm::bare;
        if (found_.year == YearForm::marked && peek().digits == 4) {
            return take_full_year();
        }
        found_.date.year = peek().value;
        return skip_if(peek().digits == 2);
    }

    bool take_month_name() {
        found_.date.month = peek().value;
        if (!skip_if(peek().terms.has(DateTerm::month))) {
            return false;
        }
        skip_if(peek().sign == '.');
        return true;
    }

    bool take_season() {
        found_.is_season = true;
        const auto is_part = [](const Token& token) {
            return token.digits == 1 && token.value >= 1 && token.value <= 4;
        };
        const auto is_letter = [](const Token& token) {
            return token.folded == "q" || token.folded == "t" || token.folded == "h";
        };
        if (!peek(1).spaced && ((is_letter(peek()) && is_part(peek(1))) || (is_part(peek()) && is_letter(peek(1))))) {
            at_ += 2;
            return true;
        }
        return skip_if(peek().terms.has(DateTerm::season));
    }

    bool take_separator() {
        const char sign = peek().sign;
        // After two numbers with a dash between them, a space is a slip: "17-5- 1997".
        const bool is_tight = !peek().spaced && (!peek(1).spaced || sign == '.' ||
                                                 (separator_ == '-' && found_.date.day != 0 && found_.date.year == 0));
        const bool fits =
            (sign == '/' || ((sign == '.' || sign == '-') && is_tight)) && (separator_ == 0 || separator_ == sign);
        separator_ = sign;
        return skip_if(fits);
    }

    void take_padding() {
        const bool is_tight_dash = peek().sign == '-' && !found_.is_year_first && (!peek().spaced || has_year_after());
        const bool is_after_numeral = peek().sign == '.' && tokens_[at_ - 1].roman != 0;
        skip_if(peek().sign == ',' || peek().sign == '/' || is_tight_dash || is_after_numeral);
        skip_if(peek().terms.has(DateTerm::filler));
    }

    bool has_year_after() const { return peek(1).digits == 4 && found_.date.month != 0; }

    Tokens tokens_;
    std::size_t at_;
    WrittenDate found_;
    char separator_ = 0;
};

}  // namespace

std::vector<WrittenDate> dates_at(Tokens tokens, std::size_t at) {
    std::vector<WrittenDate> dates;
    if (at >= tokens.size() || (tokens[at].digits == 0 && tokens[at].sign != '\'' && tokens[at].folded.size() != 1 &&
                                tokens[at].roman == 0 && !tokens[at].terms.has({DateTerm::month, DateTerm::season}))) {
        return dates;
    }
    for (const auto form : forms) {
        if (Matcher matcher(tokens, at); matcher.matches(form)) {
            dates.push_back(matcher.found());
        }
    }
    return dates;
}

}  // namespace rolecall::dates
