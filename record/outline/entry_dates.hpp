// Which dates head an entry, and which of those entries are work.
#pragma once

#include <vector>

#include "lexicon/wording.hpp"
#include "record/outline/outline.hpp"

namespace rolecall {

/// A CV's lines with what the vocabulary says of each. Lines count from 1.
struct WordedLines {
    const Document& document;
    std::vector<Wording> wordings;

    int count() const { return static_cast<int>(wordings.size()); }
    const Line& line(int number) const { return document.lines[static_cast<std::size_t>(number - 1)]; }
    const Wording& wording(int number) const { return wordings[static_cast<std::size_t>(number - 1)]; }
    bool is_scanned(int number) const {
        const auto page = static_cast<std::size_t>(line(number).page - 1);
        return page < document.pages.size() && document.pages[page].ocr;
    }
};

WordedLines worded_lines(const Document& document);

/// Whether nothing but "and" or a comma parts two ranges, which then date the same thing.
bool are_listed_together(const DateRange& first, const DateRange& second, const WordedLines& lines);

bool heads_entry(const DateRange& range, const WordedLines& lines);

/// Whether the lines around an entry's dates name a job, and no degree. It looks at lines [first, last] only.
bool reads_as_job(const DateRange& range, const WordedLines& lines, int first, int last);

bool is_in_work_history(const DateRange& range, const WordedLines& lines, const Section& section,
                        bool has_work_section);

}  // namespace rolecall
