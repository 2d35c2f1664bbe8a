#include "lexicon/vocabulary.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <unordered_map>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace rolecall {

EmbeddedFiles language_files();

namespace {

constexpr std::size_t shortest_ending = 2;
constexpr std::size_t longest_ending = 18;
constexpr std::size_t shortest_stem = 3;

struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

using Meanings = std::unordered_map<std::string, Meaning, TextHash, std::equal_to<>>;

struct Vocabulary {
    Meanings phrases;
    Meanings endings;  ///< Of compound words: "-leiter".
};

template <class Enum>
std::optional<Terms> list_in(std::string_view group, std::string_view name) {
    const auto term = name.starts_with(group) ? enum_named<Enum>(name.substr(group.size())) : std::nullopt;
    return term ? std::optional(Terms(*term)) : std::nullopt;
}

Terms list_named(std::string_view name) {
    for (const auto& terms :
         {list_in<DateTerm>("date.", name), list_in<HeadingTerm>("heading.", name), list_in<LabelTerm>("label.", name),
          list_in<CueTerm>("cue.", name), list_in<TypeTerm>("type.", name), list_in<WordTerm>("word.", name)}) {
        if (terms) {
            return *terms;
        }
    }
    throw std::logic_error("lexicon/languages has an unknown list: " + std::string(name));
}

/// "direct(eur|rice)" stands for two entries.
void add_entry(Vocabulary& vocabulary, std::string_view entry, const Meaning& meaning) {
    if (const auto open = entry.find('('); open != std::string_view::npos) {
        const auto close = entry.find(')', open);
        for (const auto choice : split(entry.substr(open + 1, close - open - 1), '|')) {
            add_entry(vocabulary, std::string(entry.substr(0, open)).append(choice).append(entry.substr(close + 1)),
                      meaning);
        }
        return;
    }
    auto& known = entry.starts_with('-') ? vocabulary.endings[std::string(entry.substr(1))]
                                         : vocabulary.phrases[std::string(entry)];
    known.terms.add(meaning.terms);
    known.month = std::max(known.month, meaning.month);
    for (auto space = entry.find(' '); space != std::string_view::npos; space = entry.find(' ', space + 1)) {
        vocabulary.phrases[std::string(entry.substr(0, space))].goes_on = true;
    }
}

void add_file(Vocabulary& vocabulary, std::string_view text) {
    Meaning meaning;
    for (const auto row : split(text, '\n')) {
        const auto line = trim(row.substr(0, row.find('#')));
        if (line.starts_with('[')) {
            meaning = {.terms = list_named(line.substr(1, line.size() - 2))};
        } else if (!line.empty()) {
            meaning.month += meaning.terms.has(DateTerm::month) ? 1 : 0;
            for (const auto entry : split(line, ',')) {
                if (!trim(entry).empty()) {
                    add_entry(vocabulary, trim(entry), meaning);
                }
            }
        }
    }
}

const Vocabulary& vocabulary() {
    static const Vocabulary loaded = [] {
        Vocabulary all;
        all.phrases.reserve(20'000);
        for (const auto& file : language_files()) {
            add_file(all, file.bytes);
        }
        return all;
    }();
    return loaded;
}

}  // namespace

Terms::Terms(std::initializer_list<Term> terms) {
    for (const auto term : terms) {
        bits_.set(term.bit);
    }
}

Meaning meaning_of(std::string_view folded) {
    const auto& all = vocabulary();
    const auto found = all.phrases.find(folded);
    Meaning meaning = found == all.phrases.end() ? Meaning{} : found->second;
    if (const auto ending = all.endings.find(folded); ending != all.endings.end() && folded.size() > shortest_stem) {
        meaning.terms.add(ending->second.terms);
    }
    return meaning;
}

Terms terms_by_ending(std::string_view word) {
    const auto& endings = vocabulary().endings;
    const std::size_t most = std::min(longest_ending, word.size() - std::min(word.size(), shortest_stem));
    for (std::size_t length = most; length >= shortest_ending; --length) {
        if (const auto found = endings.find(word.substr(word.size() - length)); found != endings.end()) {
            return found->second.terms;
        }
    }
    return {};
}

}  // namespace rolecall
