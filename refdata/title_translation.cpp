#include "refdata/title_translation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "refdata/job_title.hpp"
#include "refdata/words.hpp"

namespace rolecall::refdata {
namespace {

constexpr Glossary translations(MatchList::title_translation);
/// In bytes: five letters, or two Han characters.
constexpr std::size_t shortest_piece = 5;

/// The listed words within a compound, an inflected word or a run of Han characters. Empty if they are too little of
/// it.
std::string pieces_in_english(const std::string& word) {
    std::string english;
    std::size_t covered = 0;
    for (std::size_t at = 0; at + shortest_piece <= word.size();) {
        std::size_t size = std::min(word.size() - at, lexicon::longest_glossary_phrase);
        while (size >= shortest_piece && !translations.has(word.substr(at, size))) {
            --size;
        }
        if (size < shortest_piece) {
            ++at;
            continue;
        }
        // What opens a compound is often English already: "Webentwickler".
        if (covered == 0 && at > 1) {
            english = word.substr(0, at) + ' ';
        }
        english.append(translations.label(word.substr(at, size))) += ' ';
        covered += size;
        at += size;
    }
    return has_han(word) || 2 * covered >= word.size() ? english : "";
}

}  // namespace

std::string in_english(std::string_view title) {
    std::string english;
    bool is_changed = false;
    for (const auto segment : segments_of(title)) {
        Words words;
        for (auto& word : words_of(segment)) {
            const auto written = segment.substr(word.begin, word.end - word.begin);
            words.push_back(has_han(written) ? std::string(written) : std::move(word.folded));
        }
        for (WordSpan rest = words; !rest.empty();) {
            const auto phrase = rest.first(std::max<std::size_t>(translations.leading(rest), 1));
            std::string meaning(translations.label(phrase));
            // "Specialist" holds no foreign word, nor does "financial".
            if (meaning.empty() && !is_role(rest.front())) {
                meaning = pieces_in_english(rest.front());
            }
            is_changed = is_changed || (!meaning.empty() && trim(meaning) != rest.front());
            english.append(meaning.empty() ? rest.front() : meaning) += ' ';
            rest = rest.subspan(phrase.size());
        }
        english += ", ";
    }
    return is_changed ? english : "";
}

}  // namespace rolecall::refdata
