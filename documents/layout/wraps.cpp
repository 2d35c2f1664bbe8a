#include "documents/layout/wraps.hpp"

#include <cmath>
#include <set>

#include "base/text.hpp"
#include "documents/layout/boundaries.hpp"
#include "documents/layout/characters.hpp"

namespace rolecall::layout {
namespace {

Above find_above(std::vector<Row>& rows, const Fragment& below) {
    constexpr std::size_t rows_searched = 12;
    // Each join looks at the whole line above, so an endless one would cost the square of its length.
    constexpr std::size_t longest_joined = 4000;
    for (std::size_t back = 1; back <= std::min(rows.size(), rows_searched); ++back) {
        Row& row = rows[rows.size() - back];
        for (auto& fragment : row) {
            if (common(fragment.box, below.box).width() > 0) {
                return fragment.line.text.size() < longest_joined ? Above{&row, &fragment} : Above{};
            }
        }
    }
    return {};
}

bool is_numbered(std::string_view text) {
    const auto end = text.find_first_not_of("0123456789");
    return (end == 1 || end == 2) && (text.substr(end, 2) == ". " || text.substr(end, 2) == ") ");
}

/// A label, an address or a name with a full stop after it does not run on into the next line.
bool is_closed(const Line& above, const Line& below) {
    constexpr std::size_t longest_label = 16;
    constexpr std::size_t longest_abbreviation = 6;
    const bool has_full_stop = above.text.ends_with('.') && last_word_of(above.text).size() > longest_abbreviation;
    const bool is_caption =
        above.text.size() > longest_label && is_in_capitals(above.text) && !is_in_capitals(below.text);
    return is_caption || above.text.ends_with(':') || below.text.find(':', 1) < longest_label ||
           is_address(last_word_of(above.text)) || is_address(below.text) || (has_full_stop && !is_prose(above)) ||
           (is_numbered(above.text) && is_numbered(below.text));
}

/// How much of its room a line must fill to have wrapped, where its words do not say so.
double least_fill(const Slot& slot, WrapPattern pattern) {
    if (!slot.has_right_neighbour || pattern >= WrapPattern::stacked) {
        return 0.985;
    }
    return pattern == WrapPattern::one_line ? usual_fill : 0.9;
}

/// Whether an address fills its line. A rail's padding is unknown, but a line that was cut is as long as any in it.
bool was_cut_by_edge(const Fragment& above, const Fragment& below, double room) {
    const bool has_wrapped = above.box.height() > 1.5 * below.em() && above.line.text.find(' ') == std::string::npos;
    return above.last.width() > 0.8 * (has_wrapped ? above.box.width() : room) ||
           (is_broken_mailbox(above.line.text, below.line.text) &&
            above.last.width() > std::max(0.5 * room, 0.85 * below.box.width()));
}

/// How sure it is that the text, and not a date, wrapped from one to the other.
Sequel text_sequel(const Fragment& above, const Fragment& below, const Slot& slot, WrapPattern pattern) {
    const double em = below.em();
    const bool hangs = std::abs(below.box.left - above.text_left) < 0.35 * em;
    const bool flush_left = hangs || std::abs(below.box.left - above.box.left) < 0.35 * em;
    const bool flush_otherwise = std::abs(below.box.right - above.last.right) < 0.2 * em ||
                                 std::abs(below.box.centre() - above.last.centre()) < 0.2 * em;
    const bool goes_on = reads_on(above.line.text, below.line.text);
    const bool is_indented = goes_on && below.box.left > above.box.left && below.box.left < above.box.left + 3 * em;
    if (!flush_left && !flush_otherwise && !is_indented) {
        return Sequel::no;
    }
    const bool same_style = is_same_style(above.line, below.line);
    const double start = flush_left || is_indented ? above.last.left : slot.left;
    const double room = slot.right - start;
    const double fill = (above.last.width() + 0.3 * em + below.first_word) / std::max(room, 1.0);
    const bool is_hanging = is_item(above.line) && hangs && above.text_left > above.box.left;
    if (above.dates.alone || (below.dates.is_date() && !is_hanging)) {
        return Sequel::no;
    }
    const bool is_cut_anywhere = is_broken_address(above.line.text, below.line.text) && !above.line.text.ends_with('/');
    if (is_cut_anywhere ? was_cut_by_edge(above, below, room) : goes_on && fill > (same_style ? 0.7 : 0.95)) {
        return Sequel::surely;
    }
    // Its cell may be far narrower than the room beside it shows.
    if (flush_left && same_style && !is_item(above.line) && is_half_a_name(above.line.text) &&
        !is_closed(above.line, below.line) && below.box.width() < above.last.width()) {
        return Sequel::perhaps;
    }
    if (is_item(above.line)) {
        return is_hanging && same_style && (fill > 0.85 || goes_on) ? Sequel::surely : Sequel::no;
    }
    if (!same_style || is_closed(above.line, below.line) || fill < least_fill(slot, pattern)) {
        return Sequel::no;
    }
    return room >= (slot.is_cell || above.line.runs.empty() || above.line.runs.back().bold ? 1 : 1.7) * wide_slot * em
               ? Sequel::surely
               : Sequel::perhaps;
}

/// What wraps from the head of a dated entry is the last few words of a name. More is the entry's next line.
bool outgrows_head(const Above& above, const Row& row, const Line& below) {
    const auto words = split(below.text, ' ');
    const bool has_wrapped = above.fragment->box.height() > 1.5 * above.fragment->em();
    if (has_wrapped || words.size() < 4 || words.front().ends_with('.')) {
        return false;
    }
    const auto is_common_word = [](std::string_view word) { return word.size() > 3 && starts_in_lower_case(word); };
    return above.row->size() == 1
               ? has_date(row)
               : has_date(*above.row) && (words.size() >= 6 || std::ranges::any_of(words, is_common_word));
}

/// "IT" over "Languages", each with its own text beside it, and with room to have stood on one line.
bool are_two_labels(const Above& above, const Row& row, const Fragment& below, const Slot& slot) {
    return above.row->size() > 1 && row.size() > 1 && !is_history_heading(below.line.text) &&
           !is_in_capitals(below.line.text) &&
           above.fragment->box.width() + below.em() + below.box.width() < slot.right - slot.left;
}

/// "PROFESSIONAL" over "EXPERIENCE" in a margin; but "Skills" over "Languages" are two labels.
bool is_one_heading(const Fragment& above, const Fragment& below) {
    const auto& [first, second] = std::tie(above.line.text, below.line.text);
    return is_same_style(above.line, below.line) && is_section_heading(first + ' ' + second) &&
           (!above.is_heading || !below.is_heading || reads_on(first, second) || is_history_heading(second));
}

/// Whether `below` starts something of its own, unless its words say otherwise.
bool looks_new(const Above& above, const Row& row, const Fragment& below, const Setting& setting, WrapPattern pattern) {
    const Fragment& first = *above.fragment;
    // In a table whose rows follow each other closely, a full row is a new one. So is one under a short caption.
    const bool is_full_row =
        row.size() > 1 && row.size() >= above.row->size() &&
        (pattern >= WrapPattern::stacked || (above.row->size() == 1 && first.box.width() < wide_slot * first.em()));
    const bool was_typed_so = !setting.page->has_margins && !is_item(first.line);
    const bool starts_paragraph = !is_item(first.line) && !is_prose(first.line) &&
                                  (pattern == WrapPattern::two_lines || setting.leading.parts(first, below) ||
                                   outgrows_head(above, row, below.line));
    return is_full_row || was_typed_so || starts_paragraph;
}

Sequel sequel_of(const Above& above, const Row& row, const Fragment& below, const Setting& setting,
                 const WrapPatterns& patterns) {
    if (above.fragment == nullptr || is_item(below.line)) {
        return Sequel::no;
    }
    const Fragment& first = *above.fragment;
    const double gap = (below.box.top - first.last.bottom) / below.em();
    if (gap > setting.leading.usual + 1 || is_ruled_off(first.last, below.box, *setting.page)) {
        return Sequel::no;
    }
    const bool in_table = setting.in_cell || above.row->size() > 1 || row.size() > 1;
    if (const Sequel dates = date_sequel(first.line.text, below.line.text); dates != Sequel::no) {
        return in_table || dates == Sequel::surely ? dates : Sequel::no;
    }
    const Slot slot = slot_of(above, row, below, setting);
    const bool is_heading = is_one_heading(first, below) && !are_two_labels(above, row, below, slot);
    if ((is_heading && gap < setting.leading.usual + 0.6) || is_broken_date(first.line.text, below.line.text)) {
        return Sequel::surely;
    }
    if (gap > setting.leading.usual + 0.22) {
        return Sequel::no;
    }
    if ((first.is_heading || below.is_heading) && !reads_on(first.line.text, below.line.text)) {
        return Sequel::no;
    }
    const WrapPattern pattern = patterns.of(above);
    if (looks_new(above, row, below, setting, pattern) && !reads_on(first.line.text, below.line.text)) {
        return Sequel::no;
    }
    const Sequel text = text_sequel(first, below, slot, pattern);
    // Lines with nothing beside them are in order as they stand, so only their words may join them.
    const bool is_email = is_broken_mailbox(first.line.text, below.line.text);
    const bool is_plain = !in_table && !is_item(first.line) && !is_email && !reads_on(first.line.text, below.line.text);
    return is_plain && (text != Sequel::surely || first.dates.points > 0 || below.dates.points > 0 ||
                        first.line.text.ends_with('.'))
               ? Sequel::no
               : text;
}

/// Whether the row ends a range that ran out of room at the end of the line above, wherever the rest then fell.
bool ends_range_of(const Fragment& begun, const Row& row) {
    const Fragment& rest = row.back();
    return begun.dates.is_date() && begun.dates.ends_open && rest.dates.is_date() && !rest.dates.has_range_mark &&
           (row.size() == 1 || rest.line.text.find_first_of("0123456789") == std::string::npos) &&
           date_sequel(begun.line.text, rest.line.text) == Sequel::surely;
}

bool starts_alike(const Line& a, const Line& b) {
    return is_item(a) == is_item(b) &&
           (a.runs.empty() || b.runs.empty() || style_of(a.runs.front()) == style_of(b.runs.front()));
}

/// Whether `date` is the next in a gutter of dates, and `text` stands level with it as the start of its entry.
bool starts_dated_entry(const Fragment& date, const Above& over_date, const Fragment& text, const Setting& setting) {
    return date.dates.is_date() && over_date.fragment != nullptr && over_date.fragment->dates.is_date() &&
           over_date.row->size() > 1 && std::abs(date.box.middle() - text.box.middle()) < 0.3 * text.em() &&
           !is_ruled_off(over_date.fragment->last, date.box, *setting.page);
}

/// Which fragments of a row go on from above. A doubtful one does unless its neighbours start a row of their own.
std::vector<bool> choose_joins(const Row& row, const std::vector<Above>& above, const Setting& setting,
                               const WrapPatterns& patterns) {
    std::vector<Sequel> sequels;
    std::set<const Row*> ended;     // Rows above that this one has a new date under.
    std::set<const Row*> repeated;  // Those that it has a new cell of the same kind under.
    for (std::size_t at = 0; at < row.size(); ++at) {
        sequels.push_back(sequel_of(above[at], row, row[at], setting, patterns));
        if (sequels.back() != Sequel::no || above[at].fragment == nullptr || above[at].row->size() < 2) {
            continue;
        }
        const Fragment& first = *above[at].fragment;
        if (first.dates.is_date() && row[at].dates.is_date()) {
            ended.insert(above[at].row);
        } else if (starts_alike(first.line, row[at].line) &&
                   (!first.dates.is_date() || first.line.text.starts_with(':'))) {
            repeated.insert(above[at].row);
        }
    }
    const bool all_doubtful = row.size() > 1 && std::ranges::count(sequels, Sequel::perhaps) == std::ssize(row);
    const bool has_dates = has_date(row);
    std::vector<bool> joins;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (sequels[at] == Sequel::no || ended.contains(above[at].row)) {
            joins.push_back(false);
            continue;
        }
        const Line& first = above[at].fragment->line;
        const bool is_repeated = repeated.contains(above[at].row);
        const bool has_new_label = at > 0 && sequels.front() == Sequel::no &&
                                   (starts_dated_entry(row.front(), above.front(), row[at], setting) ||
                                    (is_repeated && !is_prose(first) && !is_item(first) && !has_dates));
        const bool is_borne_out = sequels[at] == Sequel::surely || (!is_repeated && !(all_doubtful && has_dates));
        joins.push_back(is_borne_out && (!has_new_label || reads_on(first.text, row[at].line.text)));
    }
    return joins;
}

}  // namespace

bool is_ruled_off(const Rect& above, const Rect& below, const PageWords& page) {
    return std::ranges::any_of(page.rules, [&](const Rect& rule) {
        return rule.middle() > above.middle() && rule.middle() < below.middle() && rule.left < above.left - 1.5 &&
               rule.right > above.right + 1.5;
    });
}

std::vector<Row> join_wraps(std::vector<Row> rows, const Setting& setting) {
    widen_right_aligned(rows);
    mark_tabbed(rows, setting);
    const WrapPatterns patterns(rows, setting);
    std::vector<Row> joined;
    for (auto& row : rows) {
        std::vector<Above> above;
        above.reserve(row.size());
        for (const auto& fragment : row) {
            above.push_back(find_above(joined, fragment));
        }
        if (!joined.empty() && ends_range_of(joined.back().back(), row)) {
            above.back() = {&joined.back(), &joined.back().back()};
        }
        const auto joins = choose_joins(row, above, setting, patterns);
        Row rest;
        for (std::size_t at = 0; at < row.size(); ++at) {
            if (joins[at]) {
                join(*above[at].fragment, row[at], setting);
            } else {
                rest.push_back(std::move(row[at]));
            }
        }
        // A title too long for its line pushes the date after it down to the next.
        const bool was_pushed = joins.front() && above.front().row == &joined.back() && joined.back().size() == 1 &&
                                !is_item(joined.back().front().line);
        if (was_pushed) {
            std::ranges::move(rest, std::back_inserter(joined.back()));
        } else if (!rest.empty()) {
            joined.push_back(std::move(rest));
        }
    }
    return joined;
}

}  // namespace rolecall::layout
