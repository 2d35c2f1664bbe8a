#include "documents/layout/characters.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "base/unicode.hpp"

namespace rolecall::layout {
namespace {

bool is_lower(char32_t code) {
    return u_islower(static_cast<UChar32>(code)) != 0;
}

/// Calibri's ligatures have no code points, and some PDF writers give their glyph numbers instead.
std::u32string_view calibri_ligature(char32_t code) {
    switch (code) {
        case U'Ɵ':
            return U"ti";
        case U'Ʃ':
            return U"tt";
        case U'ƫ':
            return U"tti";
        case U'ƞ':
            return U"tf";
        default:
            return {};
    }
}

/// TeX sets an accent as a character of its own before its letter.
char32_t combining_accent(char32_t code) {
    constexpr std::u32string_view spacing = U"¨ˆ˜ˇ˘˚¸˝";
    constexpr std::u32string_view combining = U"\u0308\u0302\u0303\u030C\u0306\u030A\u0327\u030B";
    const auto at = spacing.find(code);
    return at == std::u32string_view::npos ? U'\0' : combining[at];
}

/// Ligatures, full-width forms and the "bold" mathematical letters that people paste from social networks.
bool is_presentation_form(char32_t code) {
    return (code >= 0xFB00 && code <= 0xFB06) || (code >= 0xFF01 && code <= 0xFF5E) ||
           (code >= 0x1D400 && code <= 0x1D7FF);
}

bool is_unseen(char32_t code, char32_t before) {
    const auto c = static_cast<UChar32>(code);
    // In Persian and the Indian scripts these are spelling. Elsewhere they join emoji.
    const bool joins_letters = (code == 0x200C || code == 0x200D) &&
                               (U_GET_GC_MASK(static_cast<UChar32>(before)) & (U_GC_L_MASK | U_GC_M_MASK)) != 0 &&
                               before != 0xFE0F;
    return (U_GET_GC_MASK(c) & (U_GC_CC_MASK | U_GC_CO_MASK | U_GC_CS_MASK)) != 0 ||
           (!joins_letters && u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) != 0);
}

/// Emoji and the telephones and envelopes that stand before contact details.
bool is_pictogram(char32_t code) {
    return (code >= 0x1F300 && code <= 0x1FAFF) ||
           std::u32string_view(U"☎☏✆✉⌂⚑\uFFFC").find(code) != std::u32string_view::npos;
}

bool names_one_of(std::string_view name, std::initializer_list<std::string_view> families) {
    const std::string lower = boost::to_lower_copy(std::string(name));
    return std::ranges::any_of(families, [&](auto family) { return lower.find(family) != std::string::npos; });
}

}  // namespace

std::u32string code_points(std::string_view text) {
    std::u32string codes;
    codes.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const UChar32 code = next_code_point(text, at);
        codes += code < 0 ? U'\uFFFD' : static_cast<char32_t>(code);
    }
    return codes;
}

std::string utf8(std::u32string_view text) {
    return to_utf8(icu::UnicodeString::fromUTF32(reinterpret_cast<const UChar32*>(text.data()),
                                                 static_cast<std::int32_t>(text.size())));
}

std::string mend_characters(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
        return std::string(text);
    }
    UErrorCode status = U_ZERO_ERROR;
    const auto codes = code_points(text);
    icu::UnicodeString out;
    for (std::size_t at = 0; at < codes.size(); ++at) {
        const char32_t code = codes[at];
        const auto c = static_cast<UChar32>(code);
        const char32_t next = at + 1 < codes.size() ? codes[at + 1] : U'\0';
        const char32_t before = at > 0 ? codes[at - 1] : U'\0';
        const bool in_word = is_lower(next) || is_lower(before);
        const bool is_kept = code == U'\t' || (code == 0xAD && next == U'\0');
        if (!is_kept && u_isUWhiteSpace(c) != 0) {
            out += u' ';
        } else if (code == 0x2010 || code == 0x2011) {
            out += u'-';
        } else if (code == 0x3161) {
            out += u'—';  // A Korean vowel that templates use as a dash or rule. No word has it in this form.
        } else if (code >= 0xF020 && code <= 0xF0FF) {
            out += from_utf8(dingbat_text(code));
        } else if (is_presentation_form(code)) {
            out += icu::Normalizer2::getNFKCInstance(status)->normalize(icu::UnicodeString(c), status);
        } else if (in_word && !calibri_ligature(code).empty()) {
            out += from_utf8(utf8(calibri_ligature(code)));
        } else if (combining_accent(code) != U'\0' && u_isalpha(static_cast<UChar32>(next)) != 0) {
            out.append(static_cast<UChar32>(codes[++at])).append(static_cast<UChar32>(combining_accent(code)));
        } else if (is_kept || (!is_unseen(code, before) && !is_pictogram(code))) {
            out += c;
        }
    }
    // TeX builds í from a dotless i.
    for (const char16_t accent : {u'\u0300', u'\u0301', u'\u0302', u'\u0308'}) {
        out.findAndReplace(icu::UnicodeString(u'ı') + accent, icu::UnicodeString(u'i') + accent);
    }
    return composed(out);
}

bool is_icon_font(std::string_view name) {
    return names_one_of(
        name, {"awesome", "icons", "icomoon", "glyphicon", "marvosym", "materialsymbols", "phosphor", "fontello",
               "mdl2", "entypo", "bbding", "ifsym", "fa-solid", "fa-regular", "fa-brands", "remixicon", "lucide"});
}

bool is_dingbat_font(std::string_view name) {
    return names_one_of(name, {"wingdings", "webdings", "dingbat"});
}

std::string_view dingbat_text(char32_t code) {
    switch (code & 0xFFU) {
        case 0x20:
            return " ";
        case 0x2D:
        case 0xBE:
            return "–";
        case 0x7C:
            return "|";
        case 0xAE:
        case 0xE0:
            return "→";
        default:
            return "•";
    }
}

bool is_bullet(char32_t code) {
    const bool is_shape = code >= 0x25A0 && code <= 0x25FF;
    const bool is_dingbat = code >= 0x2713 && code <= 0x27BE;
    return is_shape || is_dingbat ||
           std::u32string_view(U"•‣⁃∙·⋅⦁⚫★✅☐☑♦⬥⬩⮚∗⋄").find(code) != std::u32string_view::npos;
}

bool starts_in_lower_case(std::string_view text) {
    // "iOS" and "gRPC" start nothing.
    const auto start = code_points(text.substr(0, 8));
    return !start.empty() && is_lower(start[0]) &&
           (start.size() == 1 || u_isupper(static_cast<UChar32>(start[1])) == 0);
}

bool is_in_capitals(std::string_view text) {
    const auto codes = code_points(text);
    return std::ranges::none_of(codes, is_lower) &&
           std::ranges::any_of(codes, [](char32_t code) { return u_isupper(static_cast<UChar32>(code)) != 0; });
}

}  // namespace rolecall::layout
