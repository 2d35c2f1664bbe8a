// Words into fragments: stretches of one line that no wide gap, tab or icon interrupts.
#pragma once

#include <span>
#include <vector>

#include "documents/layout/cues.hpp"
#include "documents/layout/page_words.hpp"

namespace rolecall::layout {

struct Fragment {
    Line line;
    Rect box;
    Rect last;               ///< Of its last line, once lines that wrapped have been joined to it.
    double text_left = 0;    ///< Past its bullet.
    double first_word = 0;   ///< The width that the line above would have needed to take it.
    double column_left = 0;  ///< Where known, for one that is set flush right.
    bool is_tabbed = false;  ///< Set after the text before it with a tab, and so no limit to that text.
    DateShape dates{};
    bool is_heading = false;

    double em() const { return last.height(); }
};

using Fragments = std::vector<Fragment>;

/// From the top down.
Fragments fragments_of(const PageWords& page, int page_number);

/// Sets `dates` and `is_heading` from its text.
void read_cues(Fragment& fragment);

Rect box_around(std::span<const Fragment> fragments);

}  // namespace rolecall::layout
