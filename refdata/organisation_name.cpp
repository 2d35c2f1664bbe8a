#include "refdata/organisation_name.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <utility>

#include "base/text.hpp"

namespace rolecall::refdata {
namespace {

Glossary legal_forms() {
    return Glossary(MatchList::legal_form);
}

/// A label is "form/legal system", then "/leading" if the form may also open a name.
std::string_view legal_system(std::string_view form) {
    return split(form, '/').at(1);
}

/// Han characters are kept, as many share one sound. No space parts a legal form from them.
void add_han(std::string_view run, Words& words) {
    constexpr std::size_t character = 3;
    for (std::size_t size = 6 * character; size >= 2 * character; size -= character) {
        if (size >= run.size()) {
            continue;
        }
        for (const std::size_t cut : {run.size() - size, size}) {
            const std::string head(run.substr(0, cut));
            const std::string tail(run.substr(cut));
            if (legal_forms().has(head) || legal_forms().has(tail)) {
                words.insert(words.end(), {head, tail});
                return;
            }
        }
    }
    words.emplace_back(run);
}

Words written_words(std::string_view text) {
    Words words;
    std::size_t previous_end = 0;
    for (auto& word : words_of(text)) {
        const auto gap = text.substr(previous_end, word.begin - previous_end);
        const auto written = text.substr(word.begin, word.end - word.begin);
        const auto after = text.substr(word.end, 2);
        previous_end = word.end;
        std::erase_if(word.folded, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
        if (gap.find_first_of("&+") != std::string_view::npos) {
            words.emplace_back("and");
        }
        if (has_han(written)) {
            add_han(written, words);
        } else if (!words.empty() && (gap == "'" || gap == "’")) {
            words.back() += word.folded;
        } else if (!word.folded.empty()) {
            words.push_back(std::move(word.folded));
        }
        if (after == "+" || after == "+ ") {
            words.emplace_back("plus");
        }
    }
    return words;
}

/// "And" stays between letters, since M&S is not MS.
Words without_conjunctions(const Words& words) {
    Words kept;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool is_inside = i > 0 && i + 1 < words.size();
        if (!is_inside || organisation_words().label(words[i]) != "and") {
            kept.push_back(words[i]);
        } else if (words[i - 1].size() == 1 && words[i + 1].size() == 1) {
            kept.emplace_back("and");
        }
    }
    return kept;
}

}  // namespace

std::string with_umlauts_written_out(std::string_view text) {
    using Letter = std::pair<std::string_view, std::string_view>;
    static constexpr std::array letters{Letter{"ä", "ae"}, Letter{"ö", "oe"}, Letter{"ü", "ue"}, Letter{"ø", "oe"},
                                        Letter{"å", "aa"}, Letter{"Ä", "ae"}, Letter{"Ö", "oe"}, Letter{"Ü", "ue"},
                                        Letter{"Ø", "oe"}, Letter{"Å", "aa"}};
    std::string out(text);
    for (const auto& [letter, written_out] : letters) {
        boost::replace_all(out, letter, written_out);
    }
    return out;
}

OrganisationName organisation_name(std::string_view text) {
    constexpr Glossary abbreviations(MatchList::organisation_abbreviation);
    const Words all = without_conjunctions(written_words(text));
    WordSpan words = all;
    if (words.size() > 1 && words.front() == "the") {
        words = words.subspan(1);
    }
    if (words.size() > 1 && words.back() == "the") {
        words = words.first(words.size() - 1);
    }
    OrganisationName name;
    if (words.size() > 1 && legal_forms().label(words.front()).ends_with("/leading")) {
        name.forms.push_back(legal_forms().label(words.front()));
        words = words.subspan(1);
    }
    while (words.size() > 1) {
        const std::size_t count = legal_forms().trailing(words.subspan(1));
        if (count == 0) {
            break;
        }
        name.forms.push_back(legal_forms().label(words.last(count)));
        words = words.first(words.size() - count);
    }
    std::ranges::sort(name.forms);
    name.words = abbreviations.expand(words);
    return name;
}

bool forms_conflict(const OrganisationName& a, const OrganisationName& b) {
    return !a.forms.empty() && !b.forms.empty() &&
           std::ranges::find_first_of(a.forms, b.forms, {}, legal_system, legal_system) == a.forms.end();
}

std::string domain_of(std::string_view text) {
    text = trim(text);
    if (const auto scheme = text.find("://"); scheme != std::string_view::npos) {
        text.remove_prefix(scheme + 3);
    }
    text = text.substr(0, text.find_first_of("/?#"));
    const auto dot = text.rfind('.');
    if (dot == std::string_view::npos || dot == 0 || dot + 2 >= text.size() ||
        text.find_first_of(" ,&@") != std::string_view::npos) {
        return {};
    }
    const std::string host = fold(text);
    return host.starts_with("www.") ? host.substr(4) : host;
}

std::string initials_of(WordSpan words) {
    std::string initials;
    for (const auto& word : words) {
        if (organisation_words().label(word) != "article" && static_cast<unsigned char>(word.front()) < 0x80) {
            initials += word.front();
        }
    }
    return initials.size() > 1 ? initials : std::string();
}

Glossary organisation_words() {
    return Glossary(MatchList::organisation_word);
}

}  // namespace rolecall::refdata
