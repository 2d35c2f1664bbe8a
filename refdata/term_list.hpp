// The titles or the skills of the reference data, in memory, with each name as a set of stems.
#pragma once

#include <cstdint>
#include <vector>

#include "refdata/catalogue.hpp"
#include "refdata/term_vocabulary.hpp"

namespace rolecall::refdata {

enum class NameSource : std::uint8_t { main, alias, everyday };

struct TermName {
    std::vector<WordId> words;  ///< Sorted.
    NameSource source{};
};

struct ListedTerm {
    RowId row = 0;
    List list = List::own;
    std::vector<TermName> names{};
    bool leads = false;  ///< Whether a main name is that of a manager or supervisor.
};

struct TermList {
    TermVocabulary vocabulary;  ///< Not yet weighed.
    std::vector<ListedTerm> terms;
    bool is_english = false;  ///< Whether the titles have English names, among others.
};

/// Occupations also get their everyday titles, and compounds are split.
TermList load_terms(Catalogue& catalogue, ReferenceKind kind);

}  // namespace rolecall::refdata
