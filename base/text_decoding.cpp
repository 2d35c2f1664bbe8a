// Not one library call, as ICU's detector alone silently misreads ordinary files, and Debian's other detectors more.
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace rolecall {
namespace {

std::string encoding_of(std::string_view bytes) {
    const icu::StringPiece raw(bytes.data(), static_cast<std::int32_t>(bytes.size()));
    // The detector takes UTF-8 with one accent for Latin-1, and ASCII in capitals for EBCDIC.
    UErrorCode as_utf8 = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, raw.data(), raw.size(), &as_utf8);
    if (as_utf8 != U_INVALID_CHAR_FOUND && bytes.find('\0') == std::string_view::npos) {
        return "UTF-8";
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), raw.data(), raw.size(), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    constexpr int no_evidence = 10;
    const std::string name =
        match != nullptr && ucsdet_getConfidence(match, &status) > no_evidence ? ucsdet_getName(match, &status) : "";
    return name.empty() || name == "ISO-8859-1" || name.starts_with("IBM") ? "windows-1252" : name;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
    icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding_of(bytes).c_str());
    return to_utf8(text.charAt(0) == 0xFEFF ? text.remove(0, 1) : text);
}

}  // namespace rolecall
