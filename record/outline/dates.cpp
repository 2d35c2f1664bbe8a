// Finds the ranges of a CV: those that wrap inside a narrow cell, those within a line, and those stacked as two dates.
#include "record/outline/dates.hpp"

#include <algorithm>
#include <utility>

#include "record/outline/range_values.hpp"

namespace rolecall::dates {
namespace {

/// No range is written with more tokens.
constexpr std::size_t longest_range = 24;

/// Tokens [begin, end) of a line.
struct Cell {
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Cell> cells_of(Tokens tokens) {
    std::vector<Cell> cells{{}};
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].sign == '\t') {
            cells.push_back({at + 1, at + 1});
        } else {
            cells.back().end = at + 1;
        }
    }
    return cells;
}

class Finder {
public:
    Finder(const Document& document, std::vector<std::vector<Token>> lines, PartialDate as_of)
        : document_(document), lines_(std::move(lines)), conventions_(conventions_of(lines_, as_of)) {}

    std::vector<DateRange> find() {
        for (std::size_t line = 0; line + 1 < lines_.size(); ++line) {
            find_wrapped(line);
        }
        find_stacked();
        for (const auto& tokens : lines_) {
            for (std::size_t at = 0; at < tokens.size();) {
                const auto range = range_from(tokens, at);
                at = range && keep(*range, tokens) ? range->end : at + 1;
            }
        }
        std::ranges::stable_sort(found_, {}, [](const DateRange& range) {
            return std::pair(range.ranges.front().line, range.ranges.front().begin);
        });
        return std::move(found_);
    }

private:
    /// A cell that holds one date, or the word for an open end, and nothing else.
    struct DateCell {
        Cell cell;
        std::optional<WrittenDate> date;
    };

    std::optional<WrittenRange> range_from(Tokens tokens, std::size_t at) const {
        return range_at(tokens, at, conventions_.year_first_months);
    }

    bool keep(const WrittenRange& range, Tokens tokens) {
        auto value = value_of(range, tokens, document_, conventions_);
        if (value) {
            found_.push_back(std::move(*value));
        }
        return value.has_value();
    }

    void spend(std::size_t line, std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
            lines_[line][at] = {.at = lines_[line][at].at, .sign = '*'};
        }
    }

    void find_wrapped(std::size_t line) {
        const auto upper = cells_of(lines_[line]);
        const auto lower = cells_of(lines_[line + 1]);
        for (std::size_t index = 0; index < upper.size(); ++index) {
            const bool is_last = index + 1 == upper.size();
            const Cell under = is_last ? lower.back() : lower[std::min(index, lower.size() - 1)];
            if (!join(line, upper[index], under) && is_last && lower.size() > 1) {
                join(line, upper[index], lower.front());
            }
        }
    }

    /// Whether a range runs from the end of one cell into the start of the other.
    bool join(std::size_t line, Cell upper, Cell lower) {
        const std::size_t below = line + 1;
        const Tokens rest =
            Tokens(lines_[below]).subspan(lower.begin, std::min(lower.end - lower.begin, longest_range));
        if (upper.begin == upper.end || rest.empty() || !may_be_in_range(lines_[line][upper.end - 1]) ||
            !may_be_in_range(rest.front())) {
            return false;
        }
        const std::size_t boundary = std::min(upper.end - upper.begin, longest_range);
        const Tokens tail = Tokens(lines_[line]).subspan(upper.end - boundary, boundary);
        std::vector<Token> joined(tail.begin(), tail.end());
        joined.insert(joined.end(), rest.begin(), rest.end());
        const auto own = range_from(rest, 0);
        for (std::size_t at = 0; at < boundary;) {
            const auto range = range_from(joined, at);
            if (range && range->end > boundary) {
                if (!wraps(*range, joined, boundary, own) || !keep(*range, joined)) {
                    return false;
                }
                spend(line, upper.end - boundary + at, upper.end);
                spend(below, lower.begin, lower.begin + range->end - boundary);
                return true;
            }
            at = range ? range->end : at + 1;
        }
        return false;
    }

    static bool may_be_in_range(const Token& token) {
        return !token.is_word() ||
               token.terms.has({DateTerm::month, DateTerm::season, DateTerm::open_end, DateTerm::since, DateTerm::from,
                                DateTerm::until, DateTerm::filler});
    }

    /// `own` is the range that the lower cell starts with when it is read alone.
    static bool wraps(const WrittenRange& range, Tokens joined, std::size_t boundary,
                      const std::optional<WrittenRange>& own) {
        const auto breaks_after_year = [&](const WrittenDate& date) {
            return date.is_year_first && date.begin < boundary && date.end > boundary;
        };
        // The end of "... for ICD-10." is not the day of a date below.
        const std::size_t upper_tokens = boundary - range.start.begin;
        const bool takes_unrelated_number =
            range.start.begin > 0 && range.start.begin < boundary && range.start.end > boundary &&
            joined[range.start.begin].digits > 0 &&
            (upper_tokens == 1 || (upper_tokens == 2 && joined[boundary - 1].sign == '.'));
        if (takes_unrelated_number || breaks_after_year(range.start) ||
            breaks_after_year(range.finish.value_or(range.start))) {
            return false;
        }
        if (own && own->shape != RangeShape::lone) {
            // "Sep" above "2019 - 2020" is one range; "2021 -" above "2019 - 2020" is two.
            // Nor does the last word of "Slaughter and May" open the dates below it, which have no month or their own.
            const bool ends_name = range.start.begin > 0 && joined[range.start.begin - 1].is_word() &&
                                   range.begin == range.start.begin &&
                                   (own->start.date.month != 0 || !own->finish || own->finish->date.month == 0);
            return range.start.begin < boundary && range.start.end > boundary && range.end >= boundary + own->end &&
                   !ends_name;
        }
        if (range.shape == RangeShape::lone) {
            return range.start.begin < boundary && range.end == joined.size();
        }
        if (!range.finish) {
            return range.start.end > boundary;
        }
        const bool has_mark = range.finish->begin > range.start.end || range.start.end != boundary;
        const bool runs_backwards = range.shape == RangeShape::closed && range.finish->year == YearForm::full &&
                                    range.finish->date.year < range.start.date.year;
        const bool is_bare_number = range.finish->year == YearForm::bare && range.finish->begin >= boundary;
        return has_mark && !runs_backwards && (!is_bare_number || range.end == joined.size());
    }

    std::optional<DateCell> date_cell(std::size_t line) const {
        if (line >= lines_.size()) {
            return std::nullopt;
        }
        const Tokens tokens = lines_[line];
        const auto cells = cells_of(tokens);
        for (const Cell cell : {cells.front(), cells.back()}) {
            const bool has_partner =
                (cell.begin >= 2 && tokens[cell.begin - 2].digits >= 2) ||
                (cell.end + 1 < tokens.size() &&
                 (range_from(tokens, cell.end + 1) || tokens[cell.end + 1].terms.has(DateTerm::open_end)));
            if (has_partner) {
                continue;
            }
            if (cell.end == cell.begin + 1 && tokens[cell.begin].terms.has(DateTerm::open_end)) {
                return DateCell{cell, std::nullopt};
            }
            const auto range = cell.begin < cell.end ? range_from(tokens, cell.begin) : std::nullopt;
            if (range && range->shape == RangeShape::lone && range->end == cell.end) {
                return DateCell{cell, range->start};
            }
        }
        return std::nullopt;
    }

    /// Two dates one above the other, with no mark, in either order. A list of dated items looks much the same, so
    /// a pair must stand apart, and the CV must show the habit: by an open end, or by a second pair.
    void find_stacked() {
        std::vector<std::size_t> pairs;
        bool has_open_end = false;
        for (std::size_t line = 0; line < lines_.size(); ++line) {
            std::size_t run = 0;
            bool is_open = false;
            bool has_months = true;
            for (auto cell = date_cell(line); cell; cell = date_cell(line + ++run)) {
                is_open = is_open || !cell->date;
                has_months = has_months && (!cell->date || cell->date->date.month != 0);
            }
            const bool is_pair = run == 2 && (has_months || is_open || has_open_end || has_lone_cell(line));
            if (is_pair || (run % 2 == 0 && is_open)) {
                for (std::size_t upper = line; upper < line + run; upper += 2) {
                    pairs.push_back(upper);
                }
                has_open_end = has_open_end || is_open;
            }
            line += run;
        }
        if (has_open_end || pairs.size() >= 2) {
            std::ranges::for_each(pairs, [this](std::size_t line) { stack(line); });
        }
    }

    bool has_lone_cell(std::size_t line) const {
        return cells_of(lines_[line]).size() == 1 || cells_of(lines_[line + 1]).size() == 1;
    }

    void stack(std::size_t line) {
        const DateCell upper = *date_cell(line);
        const DateCell lower = *date_cell(line + 1);
        const bool end_is_above = !upper.date || (lower.date && lower.date->date < upper.date->date);
        std::vector<Token> joined;
        const auto append = [&](std::size_t from, Cell cell) {
            const auto tokens = Tokens(lines_[from]).subspan(cell.begin, cell.end - cell.begin);
            joined.insert(joined.end(), tokens.begin(), tokens.end());
        };
        append(end_is_above ? line + 1 : line, end_is_above ? lower.cell : upper.cell);
        append(end_is_above ? line : line + 1, end_is_above ? upper.cell : lower.cell);
        if (const auto range = range_from(joined, 0); range && range->end == joined.size() && keep(*range, joined)) {
            std::ranges::sort(found_.back().ranges, {}, &TextRange::line);
            spend(line, upper.cell.begin, upper.cell.end);
            spend(line + 1, lower.cell.begin, lower.cell.end);
        }
    }

    const Document& document_;
    std::vector<std::vector<Token>> lines_;
    Conventions conventions_;
    std::vector<DateRange> found_;
};

}  // namespace

std::vector<DateRange> find_ranges(const Document& document, const std::vector<Wording>& wordings, PartialDate as_of) {
    std::vector<std::vector<Token>> lines;
    lines.reserve(document.lines.size());
    for (std::size_t index = 0; index < document.lines.size(); ++index) {
        lines.push_back(tokens_of(document.lines[index].text, wordings[index], static_cast<int>(index) + 1));
    }
    mark_foreign_months(document, lines);
    return Finder(document, std::move(lines), as_of).find();
}

}  // namespace rolecall::dates
