#include "record/checks/period.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/text.hpp"
#include "lexicon/vocabulary.hpp"
#include "record/outline/word_pieces.hpp"

namespace rolecall {
namespace {

/// What is written for one end, less what has been accounted for.
class WrittenEnd {
public:
    explicit WrittenEnd(std::string_view text) : has_dots_(text.find('.') != std::string_view::npos) {
        for (const auto& piece : word_pieces(text)) {
            int number = 0;
            if (std::from_chars(piece.folded.data(), piece.folded.data() + piece.folded.size(), number).ec ==
                std::errc()) {
                numbers_.push_back(number);
            } else if (const int month = meaning_of(piece.folded).month; month != 0) {
                named_month_ = month;
            } else {
                has_other_word_ = true;
            }
        }
    }

    bool has_numbers() const { return !numbers_.empty(); }

    /// `may_lack_year` is for the "Jun" of "Jun - Aug 2019".
    bool means(PartialDate date, bool may_lack_year) const {
        std::vector<int> left = numbers_;
        const auto take = [&](int number) {
            const auto found = std::ranges::find(left, number);
            const bool is_there = found != left.end();
            if (is_there) {
                left.erase(found);
            }
            return is_there;
        };
        const bool has_year = take(date.year) || take(date.year % 100) || may_lack_year;
        const bool has_day = date.day == 0 || take(date.day);
        const bool has_month =
            named_month_ != 0 ? named_month_ == date.month : date.month == 0 || take(date.month) || has_other_word_;
        // The number of a quarter or a half is no part of the date.
        const bool is_quarter = date.month == 0 && has_other_word_ && left.size() == 1 && left.front() <= 4;
        return has_year && has_day && has_month && (left.empty() || is_quarter);
    }

    /// Whether nothing in 04/07/2021 says that this day and month are not the other way round.
    bool leaves_order_open(PartialDate date) const {
        return numbers_.size() == 3 && numbers_.front() != date.year && date.day <= 12 && date.day != date.month &&
               !(has_dots_ && is_day_first(date));
    }
    bool shows_order(PartialDate date) const { return numbers_.size() == 3 && date.day > 12; }
    bool is_day_first(PartialDate date) const { return has_numbers() && numbers_.front() == date.day; }

private:
    std::vector<int> numbers_;
    int named_month_ = 0;
    bool has_other_word_ = false;
    bool has_dots_;
};

}  // namespace

std::optional<Period> parse_period(std::string_view text) {
    const auto ends = split(text, '/');
    const std::string_view start = trim(ends.front());
    const std::string_view end = trim(ends.back());
    const Period period{parse_iso_date(start), parse_iso_date(end), end == "now"};
    const bool is_read = ends.size() <= 2 && (period.start || start.empty()) && (period.end || period.is_open);
    return is_read ? std::optional(period) : std::nullopt;
}

bool is_borne_out(const Period& period, std::string_view start, std::string_view end) {
    const WrittenEnd first(start);
    const WrittenEnd last(end);
    const auto is_in_order = [](const WrittenEnd& own, PartialDate date, const WrittenEnd& other,
                                std::optional<PartialDate> others) {
        return !own.leaves_order_open(date) ||
               (others && other.shows_order(*others) && other.is_day_first(*others) == own.is_day_first(date));
    };
    if (period.start) {
        const bool has_ends_year =
            period.end && last.has_numbers() &&
            period.start->year == period.end->year - (period.start->month > period.end->month ? 1 : 0);
        if (trim(start).empty() || !first.means(*period.start, has_ends_year) ||
            !is_in_order(first, *period.start, last, period.end)) {
            return false;
        }
    } else if (first.has_numbers()) {
        return false;
    }
    if (period.is_open || trim(end).empty()) {
        return !last.has_numbers() && (period.is_open || period.start == period.end);
    }
    return last.means(*period.end, false) && is_in_order(last, *period.end, first, period.start);
}

}  // namespace rolecall
