#include "documents/pdf/character_maps.hpp"

#include <fmt/core.h>

#include <charconv>

#include "documents/pdf/objects.hpp"

namespace rolecall::pdf {
namespace {

// In thousandths of an em. A space is narrower than any ligature.
constexpr double narrowest_ligature = 400;
constexpr double widest_ligature = 999;

/// Of the codes in use. Empty for one that the map leaves out.
using Meanings = std::map<unsigned, std::optional<unsigned>>;

/// Takes the next "<0041>" off the front. Several characters are no one character, and come out as some large number.
std::optional<unsigned> take_code(std::string_view& entries) {
    const auto open = entries.find('<');
    const auto close = entries.find('>', open);
    if (close == std::string_view::npos) {
        return std::nullopt;
    }
    unsigned code = 0x10000;
    if (close - open <= 5) {
        std::from_chars(&entries[open + 1], &entries[close], code, 16);
    }
    entries.remove_prefix(close + 1);
    return code;
}

/// Each is "code meaning", or in a range "first last meaning" or "first last [meaning ...]".
void read_entries(std::string_view entries, bool are_ranges, Meanings& meanings) {
    while (const auto first = take_code(entries)) {
        const unsigned last = are_ranges ? take_code(entries).value_or(0) : *first;
        const bool is_listed = entries.substr(0, entries.find('<')).find('[') != std::string_view::npos;
        std::string_view own = entries.substr(0, entries.find(is_listed ? ']' : '>') + 1);
        entries.remove_prefix(own.size());
        unsigned code = *first;
        for (auto meaning = take_code(own); meaning; meaning = take_code(own), ++code) {
            for (auto at = meanings.lower_bound(code); at != meanings.end() && at->first <= (is_listed ? code : last);
                 ++at) {
                at->second = *meaning + at->first - code;
            }
        }
    }
}

void read_map(std::string_view map, Meanings& meanings) {
    for (auto at = map.find("beginbf"); at != std::string_view::npos; at = map.find("beginbf")) {
        map.remove_prefix(at);
        const auto entries = map.substr(0, map.find("endbf"));
        read_entries(entries, entries.starts_with("beginbfrange"), meanings);
        map.remove_prefix(entries.size());
    }
}

double number_in(QPDFObjectHandle array, double index) {
    double number = 0;
    if (array.isArray() && index >= 0 && index < array.getArrayNItems()) {
        array.getArrayItem(static_cast<int>(index)).getValueAsNumber(number);
    }
    return number;
}

double glyph_width(const FontUse& use, unsigned code) {
    double width = 0;
    if (!use.has_wide_codes) {
        double first = 0;
        member(use.font, "/FirstChar").getValueAsNumber(first);
        return number_in(member(use.font, "/Widths"), code - first);
    }
    auto fonts = member(use.font, "/DescendantFonts");
    const auto font = fonts.isArray() && fonts.getArrayNItems() > 0 ? fonts.getArrayItem(0) : fonts;
    member(font, "/DW").getValueAsNumber(width);
    // Either "first [width ...]" or "first last width".
    auto widths = member(font, "/W");
    for (int at = 0; widths.isArray() && at + 1 < widths.getArrayNItems();) {
        const double first = number_in(widths, at);
        auto list = widths.getArrayItem(at + 1);
        const double last = list.isArray() ? first + list.getArrayNItems() - 1 : number_in(widths, at + 1);
        if (code >= first && code <= last) {
            return list.isArray() ? number_in(list, code - first) : number_in(widths, at + 2);
        }
        at += list.isArray() ? 2 : 3;
    }
    return width;
}

/// The entries that give U+FFFD to each glyph which is as wide as a letter and maps to nothing, or to a second space.
std::string entries_for_unmapped(const FontUse& use, const std::string& map) {
    Meanings meanings;
    for (unsigned code = 1; code < use.codes.size(); ++code) {
        if (use.codes[code]) {
            meanings.emplace_hint(meanings.end(), code, std::nullopt);
        }
    }
    read_map(map, meanings);
    const auto has_narrow_space = [&] {
        return std::ranges::any_of(meanings, [&](const auto& each) {
            return each.second == unsigned{' '} && glyph_width(use, each.first) < narrowest_ligature;
        });
    };
    std::string entries;
    for (const auto& [code, meaning] : meanings) {
        // A simple font's encoding names what its map leaves out.
        const bool is_lost = meaning ? *meaning == 0 : use.has_wide_codes;
        const double width = is_lost || meaning == unsigned{' '} ? glyph_width(use, code) : 0;
        if (width >= narrowest_ligature && (is_lost || (width <= widest_ligature && has_narrow_space()))) {
            entries += fmt::format("1 beginbfchar <{:0{}X}> <FFFD> endbfchar\n", code, use.has_wide_codes ? 4 : 2);
        }
    }
    return entries;
}

}  // namespace

void FontUse::note(std::string_view shown) {
    const std::size_t size = has_wide_codes ? 2 : 1;
    for (; shown.size() >= size; shown.remove_prefix(size)) {
        const auto byte = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(shown[at]); };
        const std::size_t code = has_wide_codes ? byte(0) << 8U | byte(1) : byte(0);
        if (code >= codes.size()) {
            codes.resize(code + 1);
        }
        codes[code] = true;
    }
}

FontUse* FontUses::of(const QPDFObjectHandle& font) {
    constexpr std::size_t most_fonts = 2000;
    if (const auto found = uses_.find(font.getObjGen()); found != uses_.end()) {
        return &found->second;
    }
    const bool is_composite = member(font, "/Subtype").isNameAndEquals("/Type0");
    if (!font.isIndirect() || !member(font, "/ToUnicode").isStream() || uses_.size() >= most_fonts ||
        member(font, "/Subtype").isNameAndEquals("/Type3") ||
        (is_composite && !member(font, "/Encoding").isNameAndEquals("/Identity-H"))) {
        return nullptr;
    }
    return &uses_.try_emplace(font.getObjGen(), FontUse{font, is_composite}).first->second;
}

bool FontUses::mark_unmapped(std::size_t& unpacked) {
    bool has_any = false;
    for (auto& [id, use] : uses_) {
        std::string map = stream_bytes(member(use.font, "/ToUnicode"), unpacked);
        const auto end = map.rfind("endcmap");
        const bool has_entries = end != std::string::npos && map.find("beginbf") != std::string::npos;
        if (const std::string entries = has_entries ? entries_for_unmapped(use, map) : ""; !entries.empty()) {
            use.font.replaceKey("/ToUnicode",
                                QPDFObjectHandle::newStream(use.font.getOwningQPDF(), map.insert(end, entries)));
            has_any = true;
        }
    }
    return has_any;
}

}  // namespace rolecall::pdf
