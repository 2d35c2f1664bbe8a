#include "record/outline/names.hpp"

#include <algorithm>

#include "lexicon/person_terms.hpp"
#include "record/outline/prose.hpp"

namespace rolecall {
namespace {

constexpr std::size_t longest_name_bytes = 80;
constexpr std::size_t most_name_words = 5;
constexpr std::size_t shortest_telling_word = 3;

bool is_han_name(std::string_view text) {
    constexpr std::size_t character = 3;
    return text.size() >= 2 * character && text.size() <= 4 * character &&
           std::ranges::all_of(text, [](unsigned char byte) { return byte >= 0x80; }) &&
           static_cast<unsigned char>(text.front()) >= 0xE4;
}

bool is_inside_name(std::string_view gap) {
    return gap == " " || gap == "-" || gap == "." || gap == ". " || gap == "'" || gap == "’";
}

}  // namespace

bool is_unlike_name(const Wording& wording, std::size_t place) {
    static const Terms unlike{
        WordTerm::title,           WordTerm::rank,         WordTerm::field,         WordTerm::unit,
        WordTerm::organisation,    WordTerm::legal_form,   WordTerm::degree,        WordTerm::school,
        WordTerm::street,          WordTerm::verb,         WordTerm::language,      WordTerm::sentence,
        WordTerm::joining,         WordTerm::staffing,     WordTerm::product,       WordTerm::honour,
        WordTerm::skill_level,     WordTerm::list_filler,  WordTerm::country,       HeadingTerm::work,
        HeadingTerm::volunteering, HeadingTerm::education, HeadingTerm::skills,     HeadingTerm::projects,
        HeadingTerm::contact,      HeadingTerm::summary,   HeadingTerm::references, HeadingTerm::other,
        HeadingTerm::filler,       HeadingTerm::document,  LabelTerm::other,        LabelTerm::place,
        LabelTerm::phone,          LabelTerm::name,        LabelTerm::dates,        PersonTerm::banner,
        PersonTerm::email,         PersonTerm::link,       PersonTerm::status,      PersonTerm::salutation};
    return wording.covers(place, unlike) && wording.words()[place].folded.size() > 2 &&
           !wording.covers(place, {WordTerm::given_name, WordTerm::family_name, WordTerm::name_particle});
}

std::string_view leading_name(std::string_view text) {
    text = text.substr(0, longest_name_bytes);
    const Wording wording(text);
    const auto& words = wording.words();
    std::size_t first = 0;
    while (first + 1 < words.size() && wording.covers(first, PersonTerm::honorific)) {
        ++first;
    }
    std::size_t end = first;
    for (; end < words.size() && (end == first || is_inside_name(wording.gap_before(text, end))); ++end) {
        const bool is_small = starts_lower_case(text.substr(words[end].begin));
        if (is_unlike_name(wording, end) || has_digit(words[end].folded) ||
            (is_small && !wording.covers(end, WordTerm::name_particle))) {
            return {};
        }
    }
    if (end == first || end - first > most_name_words || wording.gap_before(text, end).starts_with('@')) {
        return {};
    }
    const auto name = text.substr(words[first].begin, words[end - 1].end - words[first].begin);
    const Wording own(name);
    const bool is_known_otherwise = own.is(WordTerm::employer) || own.is({WordTerm::town, WordTerm::region});
    const bool has_word = std::ranges::any_of(own.words(), [](const Word& word) { return word.folded.size() > 1; });
    return (is_han_name(name) || (own.size() > 1 && has_word)) && !is_known_otherwise ? name : std::string_view();
}

bool is_no_name(std::string_view text) {
    const Wording wording(text);
    std::size_t unlike = 0;
    bool has_banner = false;
    for (std::size_t place = 0; place < wording.size(); ++place) {
        unlike += is_unlike_name(wording, place) ? 1 : 0;
        has_banner = has_banner || (is_unlike_name(wording, place) &&
                                    wording.covers(place, {PersonTerm::banner, PersonTerm::salutation,
                                                           HeadingTerm::document, WordTerm::staffing}));
    }
    return wording.size() > 1 && (unlike == wording.size() || (has_banner && !wording.has(WordTerm::given_name)));
}

int name_words_in(std::string_view text, std::string_view name) {
    const std::string folded = fold(text);
    return static_cast<int>(std::ranges::count_if(words_of(name), [&](const Word& word) {
        return word.folded.size() >= shortest_telling_word && folded.find(word.folded) != std::string::npos;
    }));
}

bool spells_name(std::string_view address, std::string_view name) {
    return name_words_in(address, name) >= 2;
}

}  // namespace rolecall
