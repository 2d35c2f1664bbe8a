#include "lexicon/compiler/lists.hpp"

#include <fmt/core.h>
#include <unicode/locid.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "lexicon/layout_terms.hpp"
#include "lexicon/person_terms.hpp"

namespace rolecall::lexicon {
namespace {

/// Whether the bits of one group's lists end before those of the next begin.
template <class Enum>
constexpr bool ends_before(std::size_t bit) {
    return Term(Enum()).bit + boost::mp11::mp_size<boost::describe::describe_enumerators<Enum>>::value <= bit;
}

static_assert(ends_before<DateTerm>(Term(HeadingTerm()).bit) && ends_before<HeadingTerm>(Term(LabelTerm()).bit) &&
                  ends_before<LabelTerm>(Term(CueTerm()).bit) && ends_before<CueTerm>(Term(TypeTerm()).bit) &&
                  ends_before<TypeTerm>(Term(WordTerm()).bit) && ends_before<WordTerm>(Term(PersonTerm()).bit) &&
                  ends_before<PersonTerm>(Term(LayoutTerm()).bit) && ends_before<LayoutTerm>(Term::bit_count),
              "Term has no bit for a list");

/// What the entries below a heading belong to.
struct Heading {
    Meaning meaning;
    std::optional<MatchList> glossary;
    bool is_gazetteer = false;
};

template <class Enum>
std::optional<Enum> list_in(std::string_view group, std::string_view name) {
    return name.starts_with(group) ? enum_named<Enum>(name.substr(group.size())) : std::nullopt;
}

Terms terms_named(std::string_view name) {
    Terms terms;
    const auto add = [&](auto term) { terms.add(term ? Terms(*term) : Terms()); };
    add(list_in<DateTerm>("date.", name));
    add(list_in<HeadingTerm>("heading.", name));
    add(list_in<LabelTerm>("label.", name));
    add(list_in<CueTerm>("cue.", name));
    add(list_in<TypeTerm>("type.", name));
    add(list_in<WordTerm>("word.", name));
    add(list_in<PersonTerm>("person.", name));
    add(list_in<LayoutTerm>("layout.", name));
    if (terms.empty()) {
        throw std::runtime_error(fmt::format("there is no list \"{}\"", name));
    }
    return terms;
}

Heading heading_of(std::string_view names) {
    Heading heading;
    for (const auto name : split(names, ' ')) {
        if (const auto glossary = list_in<MatchList>("match.", name)) {
            heading.glossary = glossary;
        } else if (name == "gazetteer") {
            heading.is_gazetteer = true;
        } else {
            heading.meaning.terms.add(terms_named(name));
        }
    }
    return heading;
}

/// "direct(eur|rice)" stands for two entries.
std::vector<std::string> expansions_of(const std::string& entry) {
    const auto open = entry.find('(');
    const auto close = entry.find(')');
    if (open == close) {
        return {entry};
    }
    if (close == std::string::npos || close < open) {
        throw std::runtime_error(fmt::format("the brackets of \"{}\" do not pair", entry));
    }
    std::vector<std::string> all;
    for (const auto choice : split(std::string_view(entry).substr(open + 1, close - open - 1), '|')) {
        std::ranges::move(expansions_of(entry.substr(0, open).append(choice).append(entry, close + 1)),
                          std::back_inserter(all));
    }
    return all;
}

/// Matching keeps Han characters, as many share one sound.
std::string glossary_key(const std::string& entry) {
    std::string key = static_cast<unsigned char>(entry.front()) >= 0xE4 ? entry : fold(entry);
    std::erase(key, ' ');
    if (key.size() > longest_glossary_phrase) {
        throw std::runtime_error(fmt::format("\"{}\" is too long", entry));
    }
    return key;
}

void add_entry(Lists& lists, const Heading& heading, std::string_view label, const std::string& entry) {
    if (heading.glossary) {
        lists.labels.try_emplace({*heading.glossary, glossary_key(entry)}, label);
    }
    if (heading.is_gazetteer) {
        lists.gazetteer[folded_words(entry)].add(heading.meaning.terms);
    } else if (!heading.meaning.terms.empty()) {
        Meaning& known = (entry.starts_with('-') ? lists.endings : lists.phrases)[folded_words(entry)];
        known.terms.add(heading.meaning.terms);
        if (known.month != 0 && heading.meaning.month != 0 && known.month != heading.meaning.month) {
            throw std::runtime_error(fmt::format("\"{}\" is another month elsewhere", entry));
        }
        known.month = std::max(known.month, heading.meaning.month);
    }
}

void add_line(Lists& lists, Heading& heading, std::string_view line) {
    if (line.starts_with('[')) {
        heading = heading_of(line.substr(1, line.find(']') - 1));
        return;
    }
    heading.meaning.month += heading.meaning.terms.has(DateTerm::month) ? 1 : 0;
    std::string_view label = "listed";
    if (const auto colon = line.find(':'); colon != std::string_view::npos) {
        label = line.substr(0, colon);
        line.remove_prefix(colon + 1);
    }
    for (const auto written : split(line, ',')) {
        for (const auto& entry : expansions_of(std::string(trim(written)))) {
            if (!entry.empty()) {
                add_entry(lists, heading, label, entry);
            }
        }
    }
}

}  // namespace

void add_file(Lists& lists, std::string_view text) {
    Heading heading;
    int number = 0;
    for (const auto row : split(text, '\n')) {
        ++number;
        // The sign in "c#" opens no comment.
        const auto line = row.starts_with('#') ? "" : trim(row.substr(0, row.find(" #")));
        try {
            if (!line.empty()) {
                add_line(lists, heading, line);
            }
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(fmt::format("line {}: {}", number, error.what()));
        }
    }
}

void add_countries(Lists& lists, const std::string& language) {
    const icu::Locale reader(language.c_str());
    for (const auto* code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
        icu::UnicodeString name;
        icu::Locale("", *code).getDisplayCountry(reader, name);
        if (const auto folded = folded_words(to_utf8(name)); folded.size() > 3) {
            lists.gazetteer[folded].add(Terms(WordTerm::country).with(WordTerm::region));
        }
    }
}

void add_language_names(Lists& lists, std::vector<std::string> languages) {
    // Of those without a two-letter code, only the widely spoken: the rest have short names that mean other things.
    std::vector<std::string> codes{"ast", "bho", "ceb", "fil", "gsw", "haw", "hil", "hmn", "ilo", "kab",
                                   "kok", "mai", "mni", "nds", "nso", "pap", "scn", "tcy", "yue"};
    for (const auto* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        if (std::string_view(*code).size() == 2) {
            codes.emplace_back(*code);
        }
    }
    const auto add = [&](const std::string& code, const std::string& reader) {
        icu::UnicodeString display;
        icu::Locale(code.c_str()).getDisplayLanguage(icu::Locale(reader.c_str()), display);
        const std::string name = to_utf8(display);
        std::string key = static_cast<unsigned char>(name.front()) >= 0xE4 ? name : folded_words(name);
        std::erase(key, ' ');
        if (name != code && key.size() > 2 && key.size() <= longest_glossary_phrase) {
            lists.labels.try_emplace({MatchList::language, key}, code);
        }
    };
    languages.insert(languages.begin(), "en");
    for (const auto& reader : languages) {
        for (const auto& code : codes) {
            add(code, reader);
        }
    }
    for (const auto& code : codes) {
        add(code, code);
    }
}

void finish(Lists& lists) {
    for (const auto& [ending, meaning] : lists.endings) {
        if (ending.size() > 3) {
            lists.phrases[ending].terms.add(meaning.terms);
        }
    }
    for (const auto& [name, terms] : lists.gazetteer) {
        Terms& known = lists.phrases[name].terms;
        if (known.empty() || (known.has(WordTerm::region) && terms.has(WordTerm::country))) {
            known.add(terms);
        }
    }
    for (const auto& [phrase, meaning] : lists.phrases) {
        for (auto space = phrase.find(' '); space != std::string::npos; space = phrase.find(' ', space + 1)) {
            lists.phrases[phrase.substr(0, space)].goes_on = true;
        }
    }
}

}  // namespace rolecall::lexicon
