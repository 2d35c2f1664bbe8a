#include "lexicon/language_codes.hpp"

#include <string>
#include <vector>

#include "base/text.hpp"
#include "lexicon/glossary.hpp"

namespace rolecall {
namespace {

constexpr lexicon::Glossary language_names(lexicon::MatchList::language);

std::vector<std::string> name_words(std::string_view text) {
    std::vector<std::string> words;
    for (auto& word : words_of(text)) {
        words.push_back(std::move(word.folded));
    }
    return words;
}

}  // namespace

std::string_view language_code(std::string_view name) {
    // A glossary keeps Han characters as they are.
    const std::string_view code = language_names.label(std::string(trim(name)));
    return code.empty() ? language_names.label(name_words(name)) : code;
}

std::string_view language_code_within(std::string_view text) {
    std::string_view code = language_code(text);
    if (!code.empty()) {
        return code;
    }
    const auto words = name_words(text);
    std::size_t longest = 0;
    for (std::span rest(words); !rest.empty(); rest = rest.subspan(1)) {
        if (const std::size_t length = language_names.leading(rest); length > longest) {
            longest = length;
            code = language_names.label(rest.first(length));
        }
    }
    return code;
}

}  // namespace rolecall
