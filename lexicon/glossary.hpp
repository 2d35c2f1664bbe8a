// The lists that matching goes by, such as [match.legal_form], in which each phrase has a label.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"
#include "lexicon/table.hpp"

namespace rolecall::lexicon {

BOOST_DEFINE_ENUM_CLASS(MatchList, place, legal_form, organisation_word, organisation_abbreviation, organisation_ending,
                        common_word, name_ending, title_word, title_abbreviation, seniority, gender_marker,
                        feminine_ending, related_word, skill_level, language, degree_level, degree_filler, pastime,
                        everyday_skill, title_translation)

constexpr Shelf shelf_of(MatchList list) {
    return static_cast<Shelf>(static_cast<int>(Shelf::glossaries) + static_cast<int>(list));
}

/// In bytes. The compiler refuses a longer one.
inline constexpr std::size_t longest_glossary_phrase = 40;

/// A label's phrases are filed under this and the label.
inline constexpr char label_mark = ':';

/// Phrases are folded, and spaces do not count: "costa rica" is also "Costarica", and "gmbh" is also "G.m.b.H.".
class Glossary {
public:
    using Phrase = std::span<const std::string>;

    constexpr explicit Glossary(MatchList list) : shelf_(shelf_of(list)) {}

    /// Empty for a phrase that is not listed.
    std::string_view label(const std::string& phrase) const { return look_up(shelf_, phrase); }
    std::string_view label(Phrase phrase) const;
    bool has(const std::string& phrase) const { return !label(phrase).empty(); }

    /// The phrases that have this one's label, in order.
    std::vector<std::string> alike(const std::string& phrase) const;

    /// How many words the longest listed phrase at that end has.
    std::size_t leading(Phrase words) const;
    std::size_t trailing(Phrase words) const;

    /// With each listed word replaced by the words of its label.
    std::vector<std::string> expand(Phrase words) const;

private:
    Shelf shelf_;
};

/// Changes with any entry of any glossary.
inline std::string_view glossaries_fingerprint() {
    return look_up(Shelf::facts, "glossaries");
}

}  // namespace rolecall::lexicon
