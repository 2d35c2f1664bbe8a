// What code alone can see in a CV: its sections and its dates. The built-in reader starts from it, and every
// reader's submission is checked against it. Lines count from 1.
#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "documents/document.hpp"
#include "record/partial_date.hpp"

namespace rolecall {

/// `top` is what stands above the first heading; `unknown` has a heading that no vocabulary knows.
BOOST_DEFINE_ENUM_CLASS(SectionKind, top, work, volunteering, education, skills, projects, contact, other, unknown)

inline bool is_for_roles(SectionKind kind) {
    return kind == SectionKind::work || kind == SectionKind::volunteering;
}

struct Section {
    SectionKind kind = SectionKind::top;
    int first_line = 0;  ///< Its heading, if it has one.
    int last_line = 0;
    std::size_t heading_end = 0;  ///< The bytes of `first_line` that are the heading; content may follow them.
};

/// Bytes [begin, end) of a line.
struct TextRange {
    int line = 0;
    std::size_t begin = 0;
    std::size_t end = 0;

    auto operator<=>(const TextRange&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

/// One end of a range as written, at bytes [begin, end) of a line. Of a date that wraps, those are its first part.
struct DateMark {
    int line = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text{};                 ///< "Mar'24", "Jun", "19", "Present".
    std::optional<PartialDate> date{};  ///< Empty for an open end, and for a placeholder such as 20XX.
};

/// `lone` is a date with no range mark; `open` is "2019 - Present", "2019 -" or "since 2019".
BOOST_DEFINE_ENUM_CLASS(RangeShape, closed, open, lone)

struct DateRange {
    RangeShape shape = RangeShape::lone;
    DateMark start{};
    std::optional<DateMark> end{};  ///< May be on another line. Empty where nothing is written.
    std::string written{};          ///< The whole range, with "since" and the dash.
    bool is_season = false;
    bool order_ambiguous = false;     ///< Day and month cannot be told apart, so the dates hold the year alone.
    bool heads_entry = false;         ///< It dates an entry, and is not a mention in a bullet or a sentence.
    bool in_work_history = false;     ///< That entry stands in a work section, or reads as a job where none is marked.
    std::vector<TextRange> ranges{};  ///< Every byte of `written`: one range for each line that it stands on.
};

/// An email address, a number or a link.
struct Mention {
    /// Of a number: a phone's label or a country's code, none, a word that may name another kind, or one that does.
    enum class Label { own, none, unknown, other };

    std::vector<TextRange> location{};  ///< One range for each line that it stands on.
    std::string text{};
    Label label = Label::none;
};

/// Whose details some text gives. `referee` is also a relative or a supervisor; `message` is the body of a sender's.
BOOST_DEFINE_ENUM_CLASS(Party, applicant, referee, sender, message, addressee, agency, second_applicant)

/// The bytes [begin, end) of a line that are somebody else's, if any are.
struct OthersPart {
    Party party = Party::applicant;
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct Outline {
    std::vector<Section> sections{};  ///< In order, covering every line.
    std::vector<DateRange> dates{};   ///< In order, as are the next two.
    std::vector<Mention> emails{};
    std::vector<Mention> numbers{};    ///< Phone numbers, and others like them.
    std::vector<OthersPart> others{};  ///< One for each line.
    int second_cv = 0;                 ///< The line at which another person's CV starts, or 0.
};

/// `as_of` settles the century of two-digit years.
Outline outline_of(const Document& document, PartialDate as_of);

/// The dated entries that a reader must account for, as a role or as something else.
std::vector<DateRange> work_history_dates(const Outline& outline);

bool has_section(const Outline& outline, SectionKind kind);

/// The section that holds a line.
const Section& section_at(const std::vector<Section>& sections, int line);

/// Whose details stand at the start of the range.
Party party_at(const Outline& outline, const TextRange& at);

/// Whether a line opens with somebody else's details.
inline bool is_about_others(const Outline& outline, int number) {
    return party_at(outline, {number, 0, 0}) != Party::applicant;
}

}  // namespace rolecall
