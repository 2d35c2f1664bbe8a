// How a page was set, as far as its lines show: its margins, its leading, and whether it breaks words.
#pragma once

#include <map>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "documents/layout/fragments.hpp"

namespace rolecall::layout {

/// What a document shows of the hyphens at the ends of its lines.
struct Vocabulary {
    std::unordered_set<std::string> words;  ///< That stand whole somewhere.
    bool hyphenates = false;                ///< Several of them are also found broken over two lines.
};

Vocabulary vocabulary_of(const std::vector<Fragments>& pages);

/// Space between lines, in ems.
struct Leading {
    double usual = 0;                                   ///< What the closest lines share.
    std::map<std::pair<int, bool>, double> of_wraps{};  ///< Under lines that plainly wrapped, by size and weight.

    /// Whether there is more space between the two than wrapping leaves in their type: a new paragraph's.
    bool parts(const Fragment& above, const Fragment& below) const;
};

Leading leading_of(const Fragments& fragments, const Page& page);

/// What is known of the place where some fragments stand.
struct Setting {
    double left = 0;  ///< How far their lines could have run.
    double right = 0;
    Leading leading{};
    bool in_cell = false;  ///< Of a table with borders.
    const PageWords* page = nullptr;
    const Vocabulary* vocabulary = nullptr;
};

Setting setting_of(const Fragments& fragments, const PageWords& page, const Vocabulary& vocabulary);

/// In a slot of this many ems few lines end near its edge by chance, so one that does has wrapped.
inline constexpr double wide_slot = 17;

}  // namespace rolecall::layout
