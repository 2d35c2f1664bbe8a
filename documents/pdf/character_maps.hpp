// Glyphs that a font's character map (ToUnicode) gives no letters, as is common for ligatures. Poppler leaves a gap for
// them that looks like a space: "Of cer".
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "documents/pdf/qpdf.hpp"

namespace rolecall::pdf {

/// The codes that a file shows in one font.
struct FontUse {
    QPDFObjectHandle font;
    bool has_wide_codes = false;
    std::vector<bool> codes{};

    void note(std::string_view shown);
};

class FontUses {
public:
    /// Null for a font whose map is not checked.
    FontUse* of(const QPDFObjectHandle& font);

    /// Maps those glyphs to U+FFFD in the file, and says whether there were any.
    bool mark_unmapped(std::size_t& unpacked);

private:
    std::map<QPDFObjGen, FontUse> uses_;
};

}  // namespace rolecall::pdf
