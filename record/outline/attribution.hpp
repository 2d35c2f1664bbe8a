// The work in hand of `find_others`: the marks so far, and what each rule asks of the lines.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "record/outline/entry_dates.hpp"

namespace rolecall::others {

/// Both ends included.
struct Block {
    int first = 0;
    int last = -1;

    bool holds(int number) const { return first <= number && number <= last; }
};

class Attribution {
public:
    Attribution(const WordedLines& its_lines, const Outline& its_outline);

    /// The first mark on a line stays.
    void mark(const TextRange& at, Party party);
    void mark(Block block, Party party);
    bool is_marked(int number) const { return parts_[static_cast<std::size_t>(number - 1)].party != Party::applicant; }
    std::vector<OthersPart> take() { return std::move(parts_); }

    /// The lines above the first work history or education.
    Block head() const { return head_; }
    bool is_heading(int number) const;
    /// Whether a gap, a page, a column or a heading separates the line from the one above.
    bool opens_paragraph(int number) const;
    /// As far as it lies within a few lines of this one.
    Block paragraph_at(int number) const;
    /// A line, and those below it that go on with the same person's details.
    Block details_from(int number) const;

    /// The name that a line opens with, or has after a label such as "Candidate:". Else empty.
    std::string_view name_on(int number) const;
    /// Those of the head's lines that are not marked, nor in `apart`.
    std::vector<std::string_view> head_names(Block apart) const;
    /// Whether such a line of the head holds the name.
    bool head_holds(std::string_view name, Block apart) const;

    std::span<const Mention> emails_in(Block block) const;
    bool has_contact(Block block) const;

    const WordedLines& lines;
    const Outline& outline;

private:
    std::vector<OthersPart> parts_;
    Block head_;
    std::vector<std::string_view> names_;  ///< For each line of the head.
    std::vector<bool> has_sure_name_;
    int paragraph_gap_ = 0;
};

/// A mail's header, a letter's addressee, and the message and signature of somebody who passes the CV on.
void mark_covering_message(Attribution& attribution);

}  // namespace rolecall::others
