#include "refdata/organisation_parts.hpp"

#include <algorithm>

namespace rolecall::refdata {
namespace {

bool is_labelled(const std::string& word, std::string_view label) {
    return organisation_words().label(word) == label;
}

/// Unrelated firms share everyday words, initials, and the names of families and towns ("Ashworth", "Northgate").
bool is_coined(const std::string& word) {
    constexpr Glossary endings(MatchList::name_ending);
    for (std::size_t cut = 3; cut < word.size(); ++cut) {
        if (endings.has(word.substr(cut))) {
            return false;
        }
    }
    return word.size() > 3 && !is_everyday(word);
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
    const auto head = joined(WordSpan(name.words).first(name.words.size() - 1), "");
    for (const auto& ending : head.empty() ? Words() : endings.alike(name.words.back())) {
        keys.push_back(head + ending);
    }
    return keys;
}

std::string with_last_word_apart(std::string_view text) {
    std::string spaced(text);
    const auto capital = text.find_last_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (text.find(' ') == std::string_view::npos && capital > 0 && capital < text.size() - 1) {
        spaced.insert(capital, " ");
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

bool is_everyday(const std::string& word) {
    constexpr Glossary common(MatchList::common_word);
    return common.has(word) || places().has(word) || organisation_words().has(word) ||
           (word.ends_with('s') && common.has(word.substr(0, word.size() - 1)));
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

WordSpan coined_stem(const OrganisationName& name) {
    WordSpan words = name.words;
    // With a legal form of its own, "Roche Consulting Ltd" may be anyone's firm.
    while (!words.empty() && (name.forms.empty() ? is_generic(words.back()) : is_descriptor(words.back()))) {
        words = words.first(words.size() - 1);
    }
    return std::ranges::any_of(words, is_coined) ? words : WordSpan();
}

}  // namespace rolecall::refdata
