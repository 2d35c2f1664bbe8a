#include "store/search_terms.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"

namespace rolecall {
namespace {

bool is_term_byte(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80;
}

std::string without_plural(std::string word) {
    if (word.size() < 4 || !word.ends_with('s') || word.ends_with("ss") || word.ends_with("us") ||
        word.ends_with("is")) {
        return word;
    }
    if (word.size() > 4 && word.ends_with("ies")) {
        return word.replace(word.size() - 3, 3, "y");
    }
    const bool has_e =
        word.ends_with("sses") || word.ends_with("xes") || word.ends_with("ches") || word.ends_with("shes");
    word.resize(word.size() - (has_e ? 2 : 1));
    return word;
}

/// With a space on each side of every character from U+4000 to U+9FFF, as Chinese has none between its words.
std::string with_han_apart(std::string_view text) {
    std::string spaced;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const auto byte = static_cast<unsigned char>(text[at]); byte >= 0xE4 && byte <= 0xE9) {
            spaced.append(" ").append(text.substr(at, 3)).append(" ");
            at += 2;
        } else {
            spaced += text[at];
        }
    }
    return spaced;
}

/// "AT&T" and "H & M" are names, and "Sales&Marketing" is two words.
bool is_joined(std::string_view before, std::string_view gap, std::string_view after) {
    return (gap == "&" && std::min(before.size(), after.size()) <= 2) ||
           (gap == " & " && before.size() == 1 && after.size() == 1);
}

}  // namespace

std::vector<std::string> terms_of(std::string_view text) {
    const std::string spaced = with_han_apart(text);
    const std::string_view whole = spaced;
    std::vector<std::string> terms;
    std::size_t end = 0;
    for (auto& word : words_of(whole)) {
        std::string term = std::move(word.folded);
        std::erase_if(term, [](char c) { return !is_term_byte(c); });
        const auto gap = whole.substr(end, word.begin - end);
        end = word.end;
        if (term.size() == 1 && term[0] >= 'a') {
            const auto marks = whole.substr(end, 2);
            term += marks.substr(0, marks.find_first_not_of("+#"));
        }
        if (!terms.empty() && is_joined(terms.back(), gap, term)) {
            terms.back() += '&' + term;
        } else if (!term.empty()) {
            terms.push_back(without_plural(std::move(term)));
        }
    }
    return terms;
}

std::string phrase_of(std::string_view text) {
    return fmt::to_string(fmt::join(terms_of(text), " "));
}

std::string with_umlauts_spelled_out(std::string_view text) {
    std::string spelled(text);
    for (const auto& [umlaut, letters] :
         {std::pair("ä", "ae"), {"ö", "oe"}, {"ü", "ue"}, {"Ä", "Ae"}, {"Ö", "Oe"}, {"Ü", "Ue"}, {"\u0308", "e"}}) {
        boost::replace_all(spelled, umlaut, letters);
    }
    return spelled;
}

std::string key_term(std::string_view key) {
    std::string term = "_";
    for (const char c : key) {
        term += is_term_byte(c) ? std::string(1, c) : fmt::format("#{:02x}", static_cast<int>(c));
    }
    return term;
}

bool has_dot_net(std::string_view text) {
    static const RE2 dot_net(R"((?i)(?:^|[^\pL\pN@.])\pL{0,3}\.net\b|\bdot ?net\b)");
    return RE2::PartialMatch({text.data(), text.size()}, dot_net);
}

std::string years_term(std::string_view skill, int years) {
    return fmt::format("{}_{}", key_term(skill), std::min(years, most_skill_years));
}

std::string group_key(std::string_view code, std::size_t digits) {
    return code.size() < digits ? "" : fmt::format("group{}", code.substr(0, digits));
}

}  // namespace rolecall
