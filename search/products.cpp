#include "search/products.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "lexicon/glossary.hpp"
#include "record/skill_mentions.hpp"
#include "store/search_terms.hpp"

namespace rolecall::search {

bool is_dot_net(std::string_view name) {
    return name.starts_with('.') && phrase_of(name) == "net";
}

bool is_product(std::string_view name) {
    const auto kind = lexicon::Glossary(lexicon::MatchList::everyday_skill).label(fold(name));
    return kind == "word" || kind == "name" || is_dot_net(name);
}

bool is_respelled_product(std::string_view name) {
    return is_dot_net(name) || (is_product(name) && phrase_of(name) != fold(name));
}

std::vector<std::string> respelled_products_in(std::string_view text) {
    std::vector<std::string> products;
    if (has_dot_net(text)) {
        products.emplace_back(".NET");
    }
    for (const auto& word : words_of(text)) {
        if (const auto written = text.substr(word.begin, word.end - word.begin);
            is_respelled_product(written) && written.front() >= 'A' && written.front() <= 'Z') {
            products.emplace_back(written);
        }
    }
    return products;
}

bool spells_product(std::string_view text, const std::string& product) {
    return is_dot_net(product) ? has_dot_net(text)
                               : std::ranges::count(words_of(text), fold(product), &Word::folded) > 0;
}

bool mentions_product(std::string_view text, const std::string& product) {
    return is_dot_net(product) ? has_dot_net(text) : !SkillNames({product}).mentions_in(text).empty();
}

}  // namespace rolecall::search
