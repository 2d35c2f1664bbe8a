// The little that layout must know of a CV's words: what looks like a date, a section's heading or half a phrase.
// Nothing is parsed here. A miss costs a line its best place, never its text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rolecall::layout {

/// Runs of letters and runs of digits, in lower case. base's `fold` would cost each worker 10 ms to set up.
std::vector<std::string> words_without_accents(std::string_view text);

struct DateShape {
    int points = 0;  ///< Years, and words such as "Present".
    int first_year = 0;
    int last_year = 0;
    bool alone = false;        ///< Nothing but dates, range marks and durations.
    bool starts_open = false;  ///< "– 2020"
    bool ends_open = false;    ///< "2019 –", "2019 – March"
    bool has_range_mark = false;
    bool starts_year_first = false;  ///< "2019-03", whose hyphen may be no range mark.

    bool is_date() const { return alone && points > 0; }
};

DateShape date_shape(std::string_view text);

enum class Sequel { no, perhaps, surely };

/// Whether `below` is the rest of a range that `above` begins. Two bare dates in order are `perhaps`.
Sequel date_sequel(std::string_view above, std::string_view below);

bool is_section_heading(std::string_view text);

/// Whether it heads a work history or an education, and so is no label of a row.
bool is_history_heading(std::string_view text);

/// An email or web address, and nothing else.
bool is_address(std::string_view text);

std::string_view last_word_of(std::string_view text);

/// "School of", "Learning and": a capitalised word and then one that no name ends with.
bool is_half_a_name(std::string_view text);

/// Whether the words themselves say that `below` goes on from `above`: "Head of" / "Sales".
bool reads_on(std::string_view above, std::string_view below);

}  // namespace rolecall::layout
