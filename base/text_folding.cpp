#include <unicode/translit.h>
#include <unicode/uchar.h>

#include <memory>
#include <stdexcept>
#include <unordered_map>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace rolecall {
namespace {

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

std::unique_ptr<icu::Transliterator> transliterator(const char* rules) {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Transliterator> made(icu::Transliterator::createInstance(rules, UTRANS_FORWARD, status));
    if (U_FAILURE(status) != 0) {
        throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
    }
    return made;
}

/// ICU takes microseconds a call, and a language has few letters: each is folded once.
const std::string& fold_code_point(UChar32 c) {
    thread_local std::unordered_map<UChar32, std::string> known;
    const auto [entry, is_new] = known.try_emplace(c);
    if (!is_new || u_charType(c) == U_NON_SPACING_MARK) {
        return entry->second;
    }
    // The transliterator takes 10 ms to set up, which a Latin letter with accents does not need.
    UErrorCode status = U_ZERO_ERROR;
    if (icu::UnicodeString parts; u_isalpha(c) != 0 &&
                                  icu::Normalizer2::getNFDInstance(status)->getDecomposition(c, parts) != 0 &&
                                  parts[0] < 0x80) {
        entry->second = static_cast<char>(u_tolower(parts[0]));
    } else {
        thread_local const auto to_latin = transliterator("NFKC; Any-Latin; Latin-ASCII; Lower");
        icu::UnicodeString text(c);
        to_latin->transliterate(text);
        entry->second = to_utf8(text);
    }
    return entry->second;
}

bool is_word_character(UChar32 c) {
    return c >= 0 && (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
}

}  // namespace

std::string fold(std::string_view text) {
    std::string out;
    out.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        if (const char c = text[at]; is_ascii(c)) {
            out += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
            ++at;
        } else if (const UChar32 wide = next_code_point(text, at); wide >= 0) {
            out += fold_code_point(wide);
        }
    }
    return out;
}

std::vector<Word> words_of(std::string_view text) {
    std::vector<Word> words;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        if (!is_word_character(next_code_point(text, at))) {
            continue;
        }
        if (words.empty() || words.back().end != begin) {
            words.push_back({.begin = begin});
        }
        words.back().end = at;
    }
    for (auto& word : words) {
        word.folded = fold(text.substr(word.begin, word.end - word.begin));
    }
    return words;
}

std::string folded_words(std::string_view text) {
    std::string out;
    for (const auto& word : words_of(text)) {
        out += out.empty() ? "" : " ";
        out += word.folded;
    }
    return out;
}

}  // namespace rolecall
