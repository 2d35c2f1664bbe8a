#include "refdata/skill_finder.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "lexicon/frequencies.hpp"
#include "lexicon/glossary.hpp"
#include "refdata/skill_name.hpp"

namespace rolecall::refdata {
namespace {

constexpr std::size_t most_known_keys = 200'000;

bool has_capital(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char c) { return std::isupper(c) != 0; });
}

/// Public lists have products called Route and Source, and "Tax software" goes by "tax". A text that has such a word
/// seldom means the product. The lexicon's everyday skills, such as Excel, are judged by their setting instead.
bool is_word_for_product(const Filed& name, std::string_view written) {
    constexpr lexicon::Glossary everyday_skills(lexicon::MatchList::everyday_skill);
    constexpr int ordinary_frequency = 5;
    const bool is_product = name.list == List::onet || (name.list == List::esco && has_capital(name.text));
    if (!is_product || is_teams(name) || everyday_skills.has(name.words)) {
        return false;
    }
    // Letters are judged by their setting, and the capitals of "SAP" or "DevOps" show a name.
    const bool is_plain = written.size() > 1 && (written != name.text || !has_capital(written.substr(1)));
    const WordFrequency frequency = frequency_of(name.words);
    return !has_capital(written) || (is_plain && !frequency.is_of_ending && frequency.prose >= ordinary_frequency);
}

/// Keys have no spaces, but "in design" is not InDesign, nor "me" M&E; and "rest" is not REST. "Java Script" is
/// JavaScript, by its capitals.
bool is_written_as(const Filed& name, std::string_view written) {
    constexpr std::size_t longest_initials = 3;
    std::string closed_up(written);
    const bool has_spaces = std::erase(closed_up, ' ') > 0;
    const bool may_be_split_otherwise =
        written.size() > longest_initials && (!has_spaces || name.text.find(' ') != std::string::npos ||
                                              (closed_up == name.text && written.find(' ') >= longest_initials));
    return !is_hint(name.type) && !is_word_for_product(name, written) &&
           (may_be_split_otherwise || name.words == joined(skill_words(written))) &&
           (!is_short_acronym(name.text) || is_short_acronym(written));
}

}  // namespace

SkillFinder::KeyState SkillFinder::state_of(Catalogue& catalogue, const std::string& key) {
    const auto [entry, is_new] = known_.try_emplace(key, KeyState::unused);
    if (is_new) {
        auto next = catalogue.query(
            "SELECT replace(words, ' ', '') FROM names WHERE kind = ? AND replace(words, ' ', '') >= ? ORDER BY 1 "
            "LIMIT 1",
            number(ReferenceKind::skills), key);
        if (const std::string found = next.next() ? next.text(0) : ""; found.starts_with(key)) {
            entry->second = found == key ? KeyState::is_a_name : KeyState::starts_a_name;
        }
    }
    return entry->second;
}

std::vector<std::string> SkillFinder::names_in(Catalogue& catalogue, std::string_view text) {
    const auto snapshot = catalogue.snapshot();
    if (auto version = catalogue.setting("version"); version != version_ || known_.size() > most_known_keys) {
        known_.clear();
        version_ = std::move(version);
    }
    const std::vector<Word> words = technical_words(text);
    std::set<std::string> names;
    for (std::size_t first = 0; first < words.size();) {
        std::size_t end = first + 1;
        std::string longest;
        std::string key;
        for (std::size_t last = first; last < words.size(); ++last) {
            if (last > first && !may_share_a_name(text, words[last - 1], words[last])) {
                break;
            }
            if (last > first && words[last].folded == "and") {
                continue;
            }
            const KeyState state = state_of(catalogue, key += words[last].folded);
            if (state == KeyState::unused) {
                break;
            }
            if (state == KeyState::is_a_name) {
                std::string written = collapse_spaces(written_name(text, words[first], words[last]));
                if (names.contains(written) ||
                    std::ranges::any_of(catalogue.names_keyed(ReferenceKind::skills, key),
                                        [&](const Filed& name) { return is_written_as(name, written); })) {
                    longest = std::move(written);
                    end = last + 1;
                }
            }
        }
        if (!longest.empty()) {
            names.insert(std::move(longest));
        }
        first = end;
    }
    return {names.begin(), names.end()};
}

}  // namespace rolecall::refdata
