#include "documents/pdf/character_maps.hpp"

#include <fmt/core.h>

#include <qpdf/BufferInputSource.hh>
#include <qpdf/QPDFTokenizer.hh>

#include "documents/pdf/objects.hpp"

namespace rolecall::pdf {
namespace {

// In thousandths of an em. A space is narrower than any ligature.
constexpr double narrowest_ligature = 400;
constexpr double widest_ligature = 999;

/// Of the codes in use. Empty for one that the map leaves out.
using Meanings = std::map<unsigned, std::optional<unsigned>>;

/// Big-endian. Several characters are no one character, so they come out as some large number.
unsigned code_of(std::string_view bytes) {
    unsigned code = bytes.size() > 2 ? 1 : 0;
    for (const char byte : bytes.substr(0, 2)) {
        code = code << 8U | static_cast<unsigned char>(byte);
    }
    return code;
}

void read_map(const std::string& map, Meanings& meanings) {
    const std::shared_ptr<InputSource> source = std::make_shared<BufferInputSource>("map", map);
    QPDFTokenizer tokenizer;
    tokenizer.allowEOF();
    std::vector<unsigned> entry;
    std::size_t entry_size = 0;
    bool in_array = false;
    for (;;) {
        const auto token = tokenizer.readToken(source, "map", true);
        const auto type = token.getType();
        if (type == QPDFTokenizer::tt_eof) {
            return;
        }
        if (type == QPDFTokenizer::tt_word) {
            entry_size = token.getValue() == "beginbfrange" ? 3 : 0;
            entry_size = token.getValue() == "beginbfchar" ? 2 : entry_size;
        }
        in_array = type == QPDFTokenizer::tt_array_open || (in_array && type == QPDFTokenizer::tt_string);
        if (type != QPDFTokenizer::tt_string) {
            entry.resize(in_array ? 2 : 0);
            continue;
        }
        entry.push_back(code_of(token.getValue()));
        if (entry.size() != entry_size) {
            continue;
        }
        const unsigned last = entry_size == 2 || in_array ? entry[0] : entry[1];
        for (auto at = meanings.lower_bound(entry[0]); at != meanings.end() && at->first <= last; ++at) {
            at->second = entry.back() + at->first - entry[0];
        }
        ++entry[0];
        entry.resize(in_array ? 2 : 0);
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
    for (unsigned code = 1; code < (use.has_wide_codes ? use.codes.size() : 0x100); ++code) {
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
        codes.set(code_of(shown.substr(0, size)));
    }
}

FontUse* FontUses::of(QPDFObjectHandle font) {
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
