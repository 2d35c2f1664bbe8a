#include "record/outline/phones.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cctype>
#include <span>

#include "lexicon/person_terms.hpp"
#include "record/outline/fields.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

constexpr std::size_t fewest_phone_digits = 7;
constexpr std::size_t most_phone_digits = 15;  // E.164
constexpr std::size_t national_digits = 10;
constexpr std::size_t label_bytes = 32;

/// Digits with nothing between them, and the signs before them.
struct DigitGroup {
    std::size_t begin = 0;
    std::string_view digits;
    std::string_view signs;
};

using DigitGroups = std::span<const DigitGroup>;

std::vector<DigitGroup> digit_groups(std::string_view line, std::size_t begin, std::size_t end) {
    std::vector<DigitGroup> groups;
    line = line.substr(0, end);
    for (auto at = line.find_first_of(decimal_digits, begin); at < end;
         at = line.find_first_of(decimal_digits, begin)) {
        const std::size_t stop = std::min(line.find_first_not_of(decimal_digits, at), end);
        groups.push_back({at, line.substr(at, stop - at), line.substr(begin, at - begin)});
        begin = stop;
    }
    return groups;
}

std::size_t digit_count(DigitGroups groups) {
    std::size_t count = 0;
    for (const auto& group : groups.first(std::min(groups.size(), 2 * most_phone_digits))) {
        count += group.digits.size();
    }
    return count;
}

/// How many groups the first number has. A run may hold two numbers, or open with a postcode.
std::size_t first_number(DigitGroups groups) {
    const bool has_code = holds_any(groups.front().signs, {"+", "("}) || groups.front().digits.starts_with('0');
    for (std::size_t count = 1; count < groups.size(); ++count) {
        const std::size_t before = digit_count(groups.first(count));
        const std::size_t after = digit_count(groups.subspan(count));
        const auto& [begin, digits, signs] = groups[count];
        const bool is_postcode = count == 1 && !has_code && before >= 4 && before <= 6 && holds_any(signs, {" "}) &&
                                 (after == national_digits || (digits.starts_with('0') && after > national_digits));
        const bool is_listed =
            holds_any(signs, {"/", " - ", " – ", "("}) && before >= 8 && after >= fewest_phone_digits;
        const bool is_second = holds_any(signs, {" "}) && before >= 8 && before + after > most_phone_digits &&
                               (digits.size() >= 8 || (before >= national_digits && before >= after) ||
                                (before >= national_digits && digits.starts_with('0') && digits.size() > 2));
        if (is_postcode || is_listed || is_second || (holds_any(signs, {"+"}) && (before > 3 || signs.size() > 1)) ||
            (before + digits.size() > most_phone_digits && holds_any(signs, {" "}))) {
            return count;
        }
    }
    return groups.size();
}

bool is_year(const DigitGroup& group) {
    return group.digits.size() == 4 && group.digits >= "1940" && group.digits < "2050";
}

/// "06/2024 09/2024", "14.03.1989".
bool is_made_of_dates(DigitGroups groups) {
    const auto years = std::ranges::count_if(groups, is_year);
    const auto parts = std::ranges::count_if(groups, [](const DigitGroup& group) { return group.digits.size() <= 2; });
    return years > 0 && years + parts == std::ssize(groups) && parts <= 2 * years;
}

/// "07700 900123 12 High Street", "496 0123 (24 hours)".
bool ends_in_other_figure(DigitGroups groups, std::string_view after) {
    const auto& last = groups.back();
    if (groups.size() < 2 || last.digits.size() > 3) {
        return false;
    }
    const std::size_t before = digit_count(groups) - last.digits.size();
    return (holds_any(last.signs, {"("}) && before >= fewest_phone_digits) ||
           (holds_any(last.signs, {" "}) && before >= national_digits && after.starts_with(' ') &&
            groups[groups.size() - 2].digits.size() > 2 && Wording(after).has(WordTerm::street));
}

class NumberFinder {
public:
    NumberFinder(const WordedLines& lines, const std::vector<DateRange>& dates) : lines_(lines) {
        for (const auto& range : dates) {
            dated_.insert(dated_.end(), range.ranges.begin(), range.ranges.end());
        }
        std::ranges::sort(dated_);
    }

    std::vector<Mention> numbers() {
        static const RE2 run(R"(((?:\(?\+ ?\(?|\( ?)?\d(?:[ ()./+‐‑–-]{0,4}\d)*))");
        for (int number = 1; number <= lines_.count(); ++number) {
            const std::string& text = lines_.line(number).text;
            const bool may_hold =
                std::ranges::count_if(text, [](char c) { return c == '+' || (c >= '0' && c <= '9'); }) > 2;
            re2::StringPiece rest(may_hold ? text.c_str() : "");
            for (re2::StringPiece match; RE2::FindAndConsume(&rest, run, &match);) {
                const auto begin = static_cast<std::size_t>(match.data() - text.data());
                add_run(number, digit_groups(text, begin, begin + match.size()));
            }
        }
        return std::move(found_);
    }

private:
    void add_run(int number, DigitGroups groups) {
        const std::string_view text = lines_.line(number).text;
        while (!groups.empty()) {
            auto own = groups.first(first_number(groups));
            groups = groups.subspan(own.size());
            const auto end_of = [](const DigitGroup& group) { return group.begin + group.digits.size(); };
            own = own.first(own.size() -
                            (ends_in_other_figure(own, text.substr(end_of(own.back()), label_bytes)) ? 1 : 0));
            const auto& [first, digits, signs] = own.front();
            const std::size_t opening = signs.size() - std::min(signs.find_first_of("+("), signs.size());
            TextRange at{number, first - opening, end_of(own.back())};
            at.end += text[at.begin] == '(' && text.substr(at.end) == ")" && digit_count(own) <= 3 ? 1 : 0;
            at.begin += text[at.begin] == '(' && !holds_any(text_in(lines_.document, at), {")"}) ? 1 : 0;
            add(at, own);
        }
    }

    void add(const TextRange& at, DigitGroups groups) {
        const bool is_taken = !found_.empty() && found_.back().location.back().line == at.line &&
                              found_.back().location.back().end > at.begin;
        Mention number{{at}, std::string(text_in(lines_.document, at))};
        const bool has_code = holds_any(number.text, {"+"});
        if (is_taken || (digit_count(groups) < 3 && !has_code)) {
            return;
        }
        const bool is_marked = has_code || follows_label(lines_, at, LabelTerm::phone);
        if (is_marked || number.text.starts_with('(') || number.text.starts_with('0')) {
            join_rest(number);
        }
        const std::size_t digits = digits_of(number.text).size();
        if (digits < fewest_phone_digits || digits > most_phone_digits || is_in_other_text(number, is_marked) ||
            (!has_code && (is_made_of_dates(groups) || (!is_marked && is_dated(at))))) {
            return;
        }
        number.label = label_of(at, is_marked);
        found_.push_back(std::move(number));
    }

    /// "+974" over "5571 8409".
    void join_rest(Mention& number) const {
        static const RE2 rest_of_number(R"(^(\d[\d .-]{0,14}\d)(?:$| [|•(]))");
        const auto cell = cell_after(lines_.document, number.location.front());
        const std::size_t digits = digits_of(number.text).size();
        std::string rest;
        if (!cell || digits >= (holds_any(number.text, {"+"}) ? national_digits : national_digits - 1) ||
            !RE2::PartialMatch(text_in(lines_.document, *cell), rest_of_number, &rest)) {
            return;
        }
        const std::size_t all = digits + digits_of(rest).size();
        const TextRange at{cell->line, cell->begin, cell->begin + rest.size()};
        if (all >= national_digits && all <= national_digits + 3 && !is_dated(at) &&
            !is_dated(number.location.front())) {
            number.text += ' ' + rest;
            number.location.push_back(at);
        }
    }

    /// All of it, but for the number of an item: "1. 16-08-2004".
    bool is_dated(const TextRange& at) const {
        const std::size_t item_end = text_in(lines_.document, at).substr(0, 4).find(". ");
        const std::size_t begin = at.begin + (item_end == std::string_view::npos ? 0 : item_end + 2);
        const auto next = std::ranges::lower_bound(dated_, TextRange{at.line, begin + 1, 0});
        return next != dated_.begin() && std::prev(next)->line == at.line && std::prev(next)->end >= at.end;
    }

    /// In a link, a code or an amount, or with some digits struck out.
    bool is_in_other_text(const Mention& number, bool is_marked) const {
        static const RE2 goes_before(R"((?:[\w\x{C0}-\x{24F}][/=_#,-]?|[$€£₹] ?)$)");
        static const RE2 goes_after(R"(^(?:[a-z@%_]|:\d| ?[*€]|[ -]?[xX]{2}|,\d\d\b|\.[a-z]+[@/]))");
        static const RE2 extension(R"(^(?:x|ext)\.? ?\d)");
        const std::string_view first = lines_.line(number.location.front().line).text;
        const std::size_t begin = number.location.front().begin;
        const auto before = first.substr(begin - std::min(begin, label_bytes), std::min(begin, label_bytes));
        const auto after = std::string_view(lines_.line(number.location.back().line).text)
                               .substr(number.location.back().end, label_bytes);
        const bool follows_number = !found_.empty() &&
                                    found_.back().location.back().line == number.location.front().line &&
                                    begin - found_.back().location.back().end <= 1;
        const bool follows_icon = before.size() == 1 || (before.size() > 1 && before[before.size() - 2] == '\t');
        return (!is_marked && !follows_number && !follows_icon && RE2::PartialMatch(before, goes_before)) ||
               (RE2::PartialMatch(after, goes_after) && !RE2::PartialMatch(after, extension));
    }

    bool is_labelled_after(const TextRange& at, const Terms& labels) const {
        const Wording& wording = lines_.wording(at.line);
        const std::size_t place = place_at(wording, at.end);
        return wording.length_at(place, labels) > 0 &&
               holds_any(wording.gap_before(lines_.line(at.line).text, place), {"("});
    }

    /// "Membership" and "Fax" are other labels. "NPI" and "Badge no." may be "mobile" in a language that the lexicon
    /// lacks.
    Mention::Label label_of(const TextRange& at, bool is_marked) const {
        static const RE2 zip_or_account(R"([1-9]\d{4}-\d{4}|\d{3}-\d\d-\d{4}|\d{3}\.\d{3}\.\d{3}-\d\d)");
        const std::string_view text = lines_.line(at.line).text;
        const auto before = text.substr(at.begin - std::min(at.begin, label_bytes), std::min(at.begin, label_bytes));
        if (is_labelled_after(at, PersonTerm::fax) ||
            (follows_label(lines_, at, PersonTerm::fax) && !holds_any(before, {"/", "&"}))) {
            return Mention::Label::other;
        }
        if (is_marked || is_labelled_after(at, LabelTerm::phone)) {
            return Mention::Label::own;
        }
        if (follows_label(lines_, at, {PersonTerm::identity, PersonTerm::birth})) {
            return Mention::Label::other;
        }
        const bool is_doubtful = has_unknown_label(at, before) ||
                                 RE2::FullMatch(text_in(lines_.document, at), zip_or_account) ||
                                 (follows_label(lines_, at, LabelTerm::other) &&
                                  !follows_label(lines_, at, {PersonTerm::email, PersonTerm::link}));
        return is_doubtful ? Mention::Label::unknown : Mention::Label::none;
    }

    /// A number may also run on from an address or a name, and a phone's is more often in groups.
    bool has_unknown_label(const TextRange& at, std::string_view before) const {
        static const RE2 last_word(R"(([\w\x{C0}-\x{24F}]{3,})(,? (?i:no|nr|number|id)| ?#)?([ .:#]*)$)");
        std::string word;
        std::string says_number;
        std::string signs;
        if (!RE2::PartialMatch(before, last_word, &word, &says_number, &signs) || has_digit(word)) {
            return false;
        }
        const Wording label(word);
        if (label.size() == 0 ||
            label.has({HeadingTerm::contact, WordTerm::region, WordTerm::town, WordTerm::street, WordTerm::region_code,
                       WordTerm::given_name, WordTerm::family_name, PersonTerm::dwelling})) {
            return false;
        }
        const bool is_initials = is_upper_case(word) && word.size() <= 6;
        return is_initials || !says_number.empty() ||
               (is_number(text_in(lines_.document, at)) && (label.is_known(0) || holds_any(signs, {":"})));
    }

    const WordedLines& lines_;
    std::vector<TextRange> dated_;
    std::vector<Mention> found_;
};

}  // namespace

std::vector<Mention> find_numbers(const WordedLines& lines, const std::vector<DateRange>& dates) {
    return NumberFinder(lines, dates).numbers();
}

std::string digits_of(std::string_view text) {
    std::string digits;
    std::ranges::copy_if(text, std::back_inserter(digits), [](char c) { return c >= '0' && c <= '9'; });
    return digits;
}

}  // namespace rolecall
