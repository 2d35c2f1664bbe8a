#include "documents/pdf/icon_fonts.hpp"

#include <unicode/uchar.h>

#include <map>

#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"

namespace rolecall::pdf {
namespace {

bool is_next_to(const ListedWord& word, const ListedWord& next, double ems) {
    return share_a_row(word.box, next.box) && next.box.left > word.box.left &&
           next.box.left - word.box.right < ems * next.box.height();
}

/// How strongly an icon before this text is to be expected.
int calls_for_icon(const std::string& text) {
    if (layout::is_address(text)) {
        return 2;
    }
    return text.find_first_of("+(0123456789") == 0 || layout::date_shape(text).ends_open ? 1 : 0;
}

}  // namespace

std::string_view family_of(std::string_view font) {
    font.remove_prefix(font.size() > 7 && font[6] == '+' ? 7 : 0);
    return font.substr(0, font.find_first_of("-,"));
}

std::set<std::string> text_fonts_of(const std::vector<ListedWord>& words) {
    // A rating sets two kinds of icon together.
    constexpr std::size_t fewest_letters = 3;
    std::set<std::string> fonts;
    std::map<std::string, std::set<char32_t>> letters;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const ListedWord& word = words[at];
        const bool is_spaced_out =
            at + 1 < words.size() && words[at + 1].first_font == word.font && is_next_to(word, words[at + 1], 1);
        if ((word.text.size() > 1 || is_spaced_out) && !fonts.contains(word.font)) {
            auto& own = letters[word.font];
            own.insert(word.text.begin(), word.text.end());
            if (own.size() >= fewest_letters) {
                fonts.insert(word.font);
            }
        }
    }
    return fonts;
}

std::set<std::string> icon_fonts_of(const std::vector<ListedWord>& words, const std::set<std::string>& text_fonts) {
    std::map<std::string, int> evidence;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const ListedWord& word = words[at];
        // A font that stands in for a missing dash or accented letter sets single glyphs too.
        const bool is_letter = !word.text.empty() && word.text[0] < 0x100 && word.text[0] != U'+' &&
                               (word.text[0] > 0xA0 || u_isalnum(static_cast<UChar32>(word.text[0])) != 0) &&
                               !layout::is_bullet(word.text[0]);
        if (!is_letter || text_fonts.contains(word.first_font)) {
            continue;
        }
        if (word.text.size() > 1) {
            evidence[word.first_font] += calls_for_icon(layout::utf8(word.text.substr(1)));
        } else if (at + 1 < words.size() && is_next_to(word, words[at + 1], 2)) {
            evidence[word.first_font] += calls_for_icon(layout::utf8(words[at + 1].text));
        }
    }
    std::set<std::string> icons;
    for (const auto& [font, weight] : evidence) {
        const std::string_view family = family_of(font);
        const bool sets_formulas = family.starts_with("CM") || family.find("Math") != std::string_view::npos;
        if (weight >= 2 && !sets_formulas &&
            std::ranges::none_of(text_fonts, [&](const std::string& text) { return family_of(text) == family; })) {
            icons.insert(font);
        }
    }
    return icons;
}

}  // namespace rolecall::pdf
