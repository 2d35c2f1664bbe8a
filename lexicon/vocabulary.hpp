// What the words of a CV may mean, from the files in lexicon/languages. The languages are merged, as CVs mix them.
#pragma once

#include <bitset>
#include <cstddef>
#include <initializer_list>
#include <string_view>

#include "base/enum_names.hpp"

namespace rolecall {

// Each enumerator is a list in the files, such as [date.season]. lexicon/languages/en.txt says what each one holds.
BOOST_DEFINE_ENUM_CLASS(DateTerm, month, season, open_end, since, from, until, filler, ordinal, duration)
BOOST_DEFINE_ENUM_CLASS(HeadingTerm, work, volunteering, education, skills, projects, contact, summary, references,
                        other, filler, activities, languages, within_entry, document, training, certificates)
BOOST_DEFINE_ENUM_CLASS(LabelTerm, title, employer, client, agency, dates, place, project, name, given_name,
                        family_name, phone, relative, no_skill, other)
BOOST_DEFINE_ENUM_CLASS(CueTerm, at, with, as, worked, promoted, via, client, formerly, firm, knows, letter, other_job,
                        in_town, also, served)
BOOST_DEFINE_ENUM_CLASS(TypeTerm, full_time, part_time, contract, internship, freelance, volunteer)
BOOST_DEFINE_ENUM_CLASS(WordTerm, joining, sentence, verb, title, rank, grade, field, unit, organisation, legal_form,
                        employer, agency, self_employed, career_break, town, region, region_code, street, degree, study,
                        school, product, honour, given_name, family_name, name_particle, name_affix, skill_level,
                        language, place_filler, workplaces, overseer, hired_out, doer, staffing, stand_in, no_post,
                        licensor, consultancy, group, institute, building, town_prefix, set_phrase, no_job, country,
                        list_filler)

// Defined in headers of their own, as few files need them.
enum class PersonTerm;
enum class LayoutTerm;

/// One list of the vocabulary.
struct Term {
    constexpr Term(DateTerm term) : bit(static_cast<std::size_t>(term)) {}
    constexpr Term(HeadingTerm term) : bit(16 + static_cast<std::size_t>(term)) {}
    constexpr Term(LabelTerm term) : bit(40 + static_cast<std::size_t>(term)) {}
    constexpr Term(CueTerm term) : bit(64 + static_cast<std::size_t>(term)) {}
    constexpr Term(TypeTerm term) : bit(88 + static_cast<std::size_t>(term)) {}
    constexpr Term(WordTerm term) : bit(96 + static_cast<std::size_t>(term)) {}
    constexpr Term(PersonTerm term) : bit(152 + static_cast<std::size_t>(term)) {}
    constexpr Term(LayoutTerm term) : bit(184 + static_cast<std::size_t>(term)) {}

    static constexpr std::size_t bit_count = 192;
    std::size_t bit;
};

/// Any of several lists.
class Terms {
public:
    Terms() = default;
    template <class Enum>
        requires std::is_enum_v<Enum>
    Terms(Enum term) {
        bits_.set(Term(term).bit);
    }
    Terms(std::initializer_list<Term> terms);

    bool has(const Terms& terms) const { return (bits_ & terms.bits_).any(); }
    bool operator==(const Terms&) const = default;
    bool empty() const { return bits_.none(); }
    void add(const Terms& terms) { bits_ |= terms.bits_; }
    Terms with(const Terms& terms) const {
        Terms both = *this;
        both.add(terms);
        return both;
    }

private:
    std::bitset<Term::bit_count> bits_;
};

/// Every kind of employment.
inline const Terms type_terms{TypeTerm::full_time,  TypeTerm::part_time, TypeTerm::contract,
                              TypeTerm::internship, TypeTerm::freelance, TypeTerm::volunteer};

struct Meaning {
    Terms terms{};
    int month = 0;
    bool goes_on = false;  ///< A longer phrase starts with these words.
};

/// Of folded words joined by spaces.
Meaning meaning_of(std::string_view folded);

/// Of a folded word, by its longest known ending: "-leiter".
Terms terms_by_ending(std::string_view word);

}  // namespace rolecall
