#include "refdata/organisation_parts.hpp"

#include <algorithm>

#include "lexicon/frequencies.hpp"
#include "lexicon/vocabulary.hpp"

namespace rolecall::refdata {
namespace {

bool is_labelled(const std::string& word, std::string_view label) {
    return organisation_words().label(word) == label;
}

bool is_personal_name(const std::string& word) {
    return meaning_of(word).terms.has({WordTerm::given_name, WordTerm::family_name});
}

/// "Wendy's", with or without its apostrophe: any Wendy may name a shop so.
bool is_possessive(const std::string& word) {
    return word.ends_with('s') && is_personal_name(word.substr(0, word.size() - 1));
}

bool is_in_a_language(std::string_view word) {
    const WordFrequency frequency = frequency_of(word);
    // Job titles are full of initials.
    return !frequency.is_of_ending && (frequency.prose > 0 || (frequency.title > 0 && word.size() > 3));
}

/// "Plumbing", "Solicitors": it may name a trade, and so a firm that only shares the word before it.
bool may_be_trade(const std::string& word) {
    return !is_generic(word) && !is_labelled(word, "unit") &&
           (is_in_a_language(word) || (word.ends_with('s') && is_in_a_language(word.substr(0, word.size() - 1))));
}

bool has_name_ending(const std::string& word) {
    constexpr Glossary endings(MatchList::name_ending);
    for (std::size_t cut = 3; cut < word.size(); ++cut) {
        if (endings.has(word.substr(cut))) {
            return true;
        }
    }
    return false;
}

/// A name after a name makes a partnership: "Marriott Harrison".
bool may_be_partner(const std::string& word) {
    return !is_generic(word) && (is_personal_name(word) || has_name_ending(word));
}

/// Unrelated firms share everyday words, initials, and the names of families and towns ("Ashworth", "Northgate").
bool is_coined(const std::string& word) {
    return word.size() > 3 && !has_name_ending(word) && !is_everyday(word) && !is_possessive(word);
}

/// "Air India" and "Bank of Ireland" are no branches of an Air and a Bank, nor is every Trinity College one college.
bool can_have_units(WordSpan stem) {
    const auto is_local = [](const std::string& word) { return is_labelled(word, "local"); };
    return joined(stem, "").size() >= 3 && !is_labelled(stem.back(), "article") &&
           (stem.size() > 1 || !is_everyday(stem.front())) && std::ranges::none_of(stem, is_local);
}

}  // namespace

Words equivalent_keys(std::string_view text, const OrganisationName& name) {
    constexpr Glossary endings(MatchList::organisation_ending);
    Words keys{joined(name.words, "")};
    if (auto domain = domain_of(text); !domain.empty()) {
        keys.push_back(std::move(domain));
    }
    if (const auto plain = with_umlauts_written_out(text); plain != text) {
        keys.push_back(joined(organisation_name(plain).words, ""));
    }
    const WordSpan words = name.words;
    if (const auto last = words.last(endings.trailing(words.subspan(1))); !last.empty()) {
        for (const auto& ending : endings.alike(joined(last, ""))) {
            keys.push_back(joined(words.first(words.size() - last.size()), "") + ending);
        }
    }
    if (const auto first = words.first(endings.leading(words)); !first.empty() && first.size() < words.size()) {
        for (const auto& opening : endings.alike(joined(first, ""))) {
            keys.push_back(opening + joined(words.subspan(first.size()), ""));
        }
    }
    return keys;
}

std::string with_last_word_apart(std::string_view text) {
    std::string spaced(text);
    const auto capital = text.find_last_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (text.find(' ') == std::string_view::npos && capital > 0 && capital < text.size() - 1) {
        return spaced.insert(capital, " ");
    }
    const bool is_lower_case = std::ranges::all_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    for (std::size_t cut = 5; is_lower_case && cut + 3 <= text.size(); ++cut) {
        const auto last = spaced.substr(cut);
        if (is_coined(spaced.substr(0, cut)) &&
            (is_generic(last) || Glossary(MatchList::legal_form).has(last) || last == "com")) {
            return spaced.insert(cut, last == "com" ? "." : " ");
        }
    }
    return spaced;
}

std::string site_name(std::string_view text) {
    const auto domain = domain_of(text);
    const auto dot = domain.find('.');
    return dot != std::string::npos && is_labelled(domain.substr(dot), "site") ? domain.substr(0, dot) : "";
}

bool is_generic(const std::string& word) {
    return is_descriptor(word) || is_labelled(word, "business") || is_labelled(word, "function");
}

bool is_common_word(const std::string& word) {
    constexpr Glossary common(MatchList::common_word);
    return common.has(word) || organisation_words().has(word) ||
           (word.ends_with('s') && common.has(word.substr(0, word.size() - 1)));
}

bool is_everyday(const std::string& word) {
    return is_common_word(word) || places().has(word);
}

bool is_descriptor(const std::string& word) {
    return is_labelled(word, "descriptor");
}

bool is_unit(WordSpan words) {
    const bool is_school = words.size() > 2 && words[0] == "school" && words[1] == "of";
    return is_school || is_labelled(words.front(), "unit") || is_labelled(words.back(), "unit");
}

bool is_aside(WordSpan words) {
    return !places().label(words).empty() || organisation_words().label(words) == "aside";
}

std::vector<WordSpan> parent_names(const OrganisationName& name) {
    std::vector<WordSpan> stems;
    WordSpan stem = name.words;
    // Whatever stands between a name and "Division" says which one. A unit has no legal form of its own.
    const bool is_named_unit = name.forms.empty() && is_labelled(stem.back(), "unit");
    bool is_part = is_named_unit || (name.forms.empty() && is_labelled(stem.back(), "function"));
    while (stem.size() > 1) {
        const std::size_t place = places().trailing(stem.subspan(1));
        if (place == 0 && !is_named_unit && !is_generic(stem.back())) {
            break;
        }
        is_part = is_part || place > 0;
        stem = stem.first(stem.size() - std::max<std::size_t>(place, 1));
        if (is_part && can_have_units(stem)) {
            stems.push_back(stem);
        }
    }
    return stems;
}

bool is_brand(const std::string& word) {
    return is_coined(word) && !is_in_a_language(word) && !is_personal_name(word) &&
           !meaning_of(word).terms.has({WordTerm::town, WordTerm::region});
}

bool may_name_unit(WordSpan brand, WordSpan rest) {
    const auto is_outsider = [](const std::string& word) {
        return is_labelled(word, "local") || is_labelled(word, "outsider") || is_labelled(word, "article");
    };
    if (std::ranges::any_of(rest, is_outsider)) {
        return false;
    }
    // Two words are seldom shared by chance.
    if (brand.size() > 1) {
        return true;
    }
    while (!rest.empty()) {
        const std::size_t place = places().leading(rest);
        if (place == 0 && (may_be_trade(rest.front()) || (brand.front().size() > 3 && may_be_partner(rest.front())))) {
            return false;
        }
        rest = rest.subspan(std::max<std::size_t>(place, 1));
    }
    return true;
}

bool vouches_for_rest(const std::string& brand, const OrganisationName& name) {
    return name.forms.empty() || brand.size() > 5;
}

bool is_unit_of_famous(const OrganisationName& name, std::size_t opening, bool is_main_name) {
    const WordSpan famous = WordSpan(name.words).first(opening);
    const WordSpan rest = WordSpan(name.words).subspan(opening);
    const bool is_word = opening == 1 && (is_everyday(famous.front()) || is_possessive(famous.front()));
    const bool is_initials = opening == 1 && !is_word && famous.front().size() == 3;
    const bool has_brand = std::ranges::any_of(famous, is_brand);
    const bool is_distinct = is_initials || has_brand;
    // Nobody else may open a bank under a famous brand.
    if (has_brand && !rest.empty() && rest.front() == "bank") {
        return may_name_unit(famous, rest.subspan(1));
    }
    if (is_distinct && (opening > 1 || (is_main_name && vouches_for_rest(famous.front(), name)))) {
        return may_name_unit(famous, rest);
    }
    // Initials that only shorten a name are others' too: "CVS Group" is not CVS Health.
    const bool is_initials_for_short = is_initials && !is_main_name;
    const bool may_add_trade = !is_word && !is_initials_for_short && (is_distinct || name.forms.empty());
    for (WordSpan left = rest; !left.empty();) {
        const std::size_t place = places().leading(left);
        if (place == 0 && !is_labelled(left.front(), "function") && !(may_add_trade && is_generic(left.front()))) {
            return false;
        }
        left = left.subspan(std::max<std::size_t>(place, 1));
    }
    return true;
}

WordSpan coined_stem(const OrganisationName& name) {
    WordSpan words = name.words;
    // With a legal form of its own, "Roche Consulting Ltd" may be anyone's firm.
    while (!words.empty() && (name.forms.empty() ? is_generic(words.back()) : is_descriptor(words.back()))) {
        words = words.first(words.size() - 1);
    }
    return std::ranges::any_of(words, is_coined) ? words : WordSpan();
}

}  // namespace rolecall::refdata
