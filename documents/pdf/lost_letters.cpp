#include "documents/pdf/lost_letters.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "documents/layout/characters.hpp"

namespace rolecall::pdf {
namespace {

constexpr auto ligatures = std::to_array<std::u32string_view>(
    {U"fi", U"fl", U"ff", U"ffi", U"ffl", U"ti", U"tt", U"tti", U"ft", U"tf", U"fj", U"fb", U"fh", U"fk", U"Th"});

bool is_small_letter(char32_t code) {
    return u_islower(static_cast<UChar32>(code)) != 0;
}

/// As far as OCR tells them apart. It may not know the word's accents.
bool looks_like(char32_t written, char32_t seen) {
    const auto both_in = [&](std::u32string_view alike) {
        return alike.find(written) != std::u32string_view::npos && alike.find(seen) != std::u32string_view::npos;
    };
    return written > 0x7F || u_tolower(static_cast<UChar32>(written)) == u_tolower(static_cast<UChar32>(seen)) ||
           both_in(U"Il1|") || both_in(U"Oo0") || both_in(U".,") || both_in(U"'’");
}

std::optional<std::u32string> filled(std::u32string_view word, std::u32string_view seen, bool is_sure) {
    const auto known = word.substr(0, word.find(lost_letter));
    if (known.size() > seen.size() || !std::ranges::equal(known, seen.substr(0, known.size()), looks_like)) {
        return std::nullopt;
    }
    if (known.size() == word.size()) {
        return seen.size() == word.size() ? std::optional<std::u32string>(word) : std::nullopt;
    }
    for (std::size_t size = 1; size <= 3 && known.size() + size <= seen.size(); ++size) {
        const auto letters = seen.substr(known.size(), size);
        if (size == 1 ? !is_sure : std::ranges::count(ligatures, letters) == 0) {
            continue;
        }
        if (const auto rest = filled(word.substr(known.size() + 1), seen.substr(known.size() + size), is_sure)) {
            return std::u32string(known).append(letters).append(*rest);
        }
    }
    return std::nullopt;
}

}  // namespace

bool is_unmapped(char32_t code) {
    const bool is_symbol = code >= 0xF020 && code <= 0xF0FF;
    return (code < 0x20 && code != U'\t') || (code >= 0xE000 && code < 0xF900 && !is_symbol) || code == lost_letter;
}

bool has_lost_letters(std::string_view word) {
    return word.find("\uFFFD") != std::string_view::npos;
}

std::u32string with_lost_letters_marked(std::u32string word, bool is_in_text_font) {
    const auto count = std::ranges::count_if(word, is_unmapped);
    if (count == 0) {
        return word;
    }
    const bool has_letters =
        std::ranges::any_of(word, [](char32_t code) { return u_isalnum(static_cast<UChar32>(code)) != 0; });
    // Old-style figures may all lack their digits. A rating repeats one icon.
    const bool may_be_number = count > 1 && count <= 12 && is_in_text_font &&
                               (word[0] == lost_letter || (word[0] != word[1] && word[0] != word.back()) || count == 4);
    if (!has_letters && !may_be_number) {
        std::erase(word, lost_letter);
        return word;
    }
    if (count == 1 && is_unmapped(word[0]) && !is_small_letter(word[1]) &&
        u_isdigit(static_cast<UChar32>(word[1])) == 0) {
        word.erase(0, 1);
    }
    std::ranges::replace_if(word, is_unmapped, lost_letter);
    return word;
}

std::u32string with_false_signs_marked(std::u32string word) {
    constexpr std::u32string_view signs = U"0123456789!\"#$%*+;<=>?@[\\]^_`{|}~";
    const bool is_address = word.substr(0, word.size() - 1).find_first_of(U"./") != std::u32string::npos;
    for (std::size_t at = 2; at + 2 < word.size() && !is_address; ++at) {
        if (signs.find(word[at]) != std::u32string_view::npos && is_small_letter(word[at - 1]) &&
            is_small_letter(word[at + 1]) && is_small_letter(word[at + 2])) {
            word[at] = lost_letter;
        }
    }
    return word;
}

std::optional<std::string> with_letters_filled(std::string_view word, const SeenWord& seen) {
    // A ligature is one of a few, but a single glyph may be anything.
    constexpr int sure_of_any = 85;
    constexpr std::size_t longest = 100;
    const auto whole = word.size() <= longest ? filled(layout::code_points(word), layout::code_points(seen.text),
                                                       seen.confidence >= sure_of_any)
                                              : std::nullopt;
    return whole ? std::optional(layout::utf8(*whole)) : std::nullopt;
}

}  // namespace rolecall::pdf
