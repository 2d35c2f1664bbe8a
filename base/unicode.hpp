// Between UTF-8 and ICU, for the files that ask ICU about characters.
#pragma once

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace rolecall {

/// Moves `at` past one code point. Negative for an invalid sequence.
inline UChar32 next_code_point(std::string_view text, std::size_t& at) {
    UChar32 c = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    U8_NEXT(bytes, at, text.size(), c);  // NOLINT: ICU's macro
    return c;
}

inline icu::UnicodeString from_utf8(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

inline std::string to_utf8(const icu::UnicodeString& text) {
    std::string out;
    return text.toUTF8String(out);
}

/// With each accent joined to its letter (NFC).
inline std::string composed(const icu::UnicodeString& text) {
    UErrorCode status = U_ZERO_ERROR;
    return to_utf8(icu::Normalizer2::getNFCInstance(status)->normalize(text, status));
}

}  // namespace rolecall
