#include "base/text.hpp"

#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <stdexcept>
#include <unordered_map>

namespace rolecall {
namespace {

constexpr std::string_view white_space = " \t\n\r\f\v";

bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

/// Moves `at` past one code point. Negative for an invalid sequence.
UChar32 next_code_point(std::string_view text, std::size_t& at) {
    UChar32 c = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    U8_NEXT(bytes, at, text.size(), c);  // NOLINT: ICU's macro
    return c;
}

icu::StringPiece piece(std::string_view text) {
    return {text.data(), static_cast<std::int32_t>(text.size())};
}

std::string to_utf8(const icu::UnicodeString& text) {
    std::string out;
    return text.toUTF8String(out);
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
    if (is_new && u_charType(c) != U_NON_SPACING_MARK) {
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

const char* likeliest_encoding(UCharsetDetector* detector) {
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t count = 0;
    const UCharsetMatch** first = ucsdet_detectAll(detector, &count, &status);
    const std::span matches(first, static_cast<std::size_t>(count));
    const auto name = [&](const UCharsetMatch* match) { return ucsdet_getName(match, &status); };
    // ICU gives flawless UTF-8 with one or two accents only 80, and the same English words as Latin-1 up to 98.
    const auto is_sound_utf8 = [&](const UCharsetMatch* match) {
        return name(match) == std::string_view("UTF-8") && ucsdet_getConfidence(match, &status) >= 80;
    };
    if (matches.empty() || std::ranges::any_of(matches, is_sound_utf8)) {
        return "UTF-8";
    }
    // It tells these two apart by the first 8 kB alone.
    return name(matches.front()) == std::string_view("ISO-8859-1") ? "windows-1252" : name(matches.front());
}

}  // namespace

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string collapse_spaces(std::string_view text) {
    std::string out;
    for (const char c : trim(text)) {
        if (white_space.find(c) == std::string_view::npos) {
            out += c;
        } else if (out.back() != ' ') {
            out += ' ';
        }
    }
    return out;
}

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

std::string valid_utf8(std::string_view bytes) {
    return to_utf8(icu::UnicodeString::fromUTF8(piece(bytes)));
}

std::string decode_text(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    const icu::StringPiece raw = piece(bytes);
    ucsdet_setText(detector.getAlias(), raw.data(), raw.size(), &status);
    icu::UnicodeString text(raw.data(), raw.size(), likeliest_encoding(detector.getAlias()));
    return to_utf8(text.charAt(0) == 0xFEFF ? text.remove(0, 1) : text);
}

std::string printable(std::string_view text) {
    std::string out;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        const UChar32 c = next_code_point(text, at);
        const bool is_control = c < 0 || (u_charType(c) == U_CONTROL_CHAR && c != '\t' && c != '\n');
        out += is_control ? "\uFFFD" : text.substr(begin, at - begin);
    }
    return out;
}

}  // namespace rolecall
