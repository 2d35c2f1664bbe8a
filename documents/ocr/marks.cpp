#include "documents/ocr/marks.hpp"

#include <cmath>
#include <span>

#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "documents/ocr/straighten.hpp"

namespace rolecall::ocr {
namespace {

constexpr double capital_height = 0.72;  // Of an em.
constexpr double x_height = 0.52;

bool is_wordy(const Mark& mark) {
    return mark.text.size() >= 2 && !layout::words_without_accents(mark.text).empty();
}

/// Words of one line that stand close together, and so are taken to share a size.
struct Phrase {
    std::span<const Mark> marks;
    double em = 0;
    double baseline = 0;
};

Phrase phrase_of(std::span<const Mark> marks) {
    std::vector<double> ems;
    std::vector<double> baselines;
    const bool has_words = std::ranges::any_of(marks, is_wordy);
    for (const auto& mark : marks) {
        if (has_words && !is_wordy(mark)) {
            continue;
        }
        const bool is_low = mark.text.find_first_not_of("acegmnopqrsuvwxyz.,-") == std::string::npos;
        const bool descends = mark.text.find_first_of("gjpqyJQ,;()[]/|@_ç") != std::string::npos;
        baselines.push_back(descends ? std::clamp(mark.baseline, mark.ink.middle(), mark.ink.bottom) : mark.ink.bottom);
        ems.push_back((baselines.back() - mark.ink.top) / (is_low ? x_height : capital_height));
    }
    std::ranges::sort(ems);
    // Accents and brackets make a word taller, and nothing makes it shorter.
    return {marks, has_words ? std::max(ems[(ems.size() - 1) / 2], 4.0) : 0, layout::quantile(baselines, 0.5)};
}

std::vector<Phrase> phrases_of(const std::vector<Mark>& marks) {
    std::vector<Phrase> phrases;
    std::size_t begin = 0;
    for (std::size_t at = 1; at <= marks.size(); ++at) {
        if (at == marks.size() || marks[at].starts_line ||
            marks[at].ink.left - marks[at - 1].ink.right >
                1.3 * std::max(marks[at].ink.height(), marks[at - 1].ink.height())) {
            phrases.push_back(phrase_of(std::span(marks).subspan(begin, at - begin)));
            begin = at;
        }
    }
    return phrases;
}

/// A page has few sizes, and each measure is off by a pixel or two: the commonest sizes take in their neighbours.
void snap_sizes(std::vector<Phrase>& phrases) {
    std::vector<Phrase*> open;
    for (auto& phrase : phrases) {
        if (phrase.em > 0) {
            open.push_back(&phrase);
        }
    }
    double body = 0;
    while (!open.empty()) {
        const auto words_near = [&](const Phrase* centre) {
            std::size_t words = 0;
            for (const auto* other : open) {
                words += std::abs(other->em / centre->em - 1) < 0.04 ? other->marks.size() : 0;
            }
            return words;
        };
        const double em =
            (*std::ranges::max_element(std::span(open).first(std::min<std::size_t>(open.size(), 300)), {}, words_near))
                ->em;
        body = body == 0 ? em : body;
        std::erase_if(open, [&](Phrase* phrase) {
            const bool is_near = std::abs(phrase->em / em - 1) < 0.13;
            phrase->em = is_near ? em : phrase->em;
            return is_near;
        });
    }
    for (auto& phrase : phrases) {
        if (phrase.em == 0) {
            // A lone dash or bullet stands at half the height of the small letters.
            phrase.em = std::max({body, phrase.marks.front().ink.height(), 4.0});
            phrase.baseline = phrase.marks.front().ink.middle() + 0.3 * phrase.em;
        }
    }
}

struct Ink {
    double stroke = 0;  ///< Width in pixels.
    double cover = 0;   ///< The share of the box that is inked.
};

Ink ink_in(const Picture& page, const layout::Rect& box) {
    double darkness = 0;
    double slope = 0;
    double inked = 0;
    const int right = std::min(static_cast<int>(box.right) + 1, page.width() - 1);
    const int bottom = std::min(static_cast<int>(box.bottom) + 1, page.height() - 1);
    for (int y = std::max(static_cast<int>(box.top) - 1, 0); y < bottom; ++y) {
        for (int x = std::max(static_cast<int>(box.left) - 1, 0); x < right; ++x) {
            const int grey = page.at(x, y);
            darkness += 255 - grey;
            inked += grey < ink_level ? 1 : 0;
            const int across = page.at(x + 1, y) - grey;
            const int down = page.at(x, y + 1) - grey;
            slope += std::sqrt(across * across + down * down);
        }
    }
    return {2 * darkness / std::max(slope, 1.0), inked / std::max(box.area(), 1.0)};
}

/// Tesseract reads a bullet as e, «, ¢, + or whatever else is small and round.
bool is_bullet(const Mark& mark, const Phrase& phrase, const Picture& page) {
    const auto codes = layout::code_points(mark.text);
    const bool is_first = &mark == phrase.marks.data();
    if (is_first && !is_wordy(mark) && codes.size() <= 2 &&
        std::u32string_view(U"¢«*°©®»").find(codes.front()) != std::u32string_view::npos) {
        return true;
    }
    if (codes.size() > 2 || std::max(mark.ink.width(), mark.ink.height()) > (is_first ? 1.1 : 0.6) * phrase.em) {
        return false;
    }
    const double aspect = mark.ink.width() / std::max(mark.ink.height(), 1.0);
    const bool is_dot = aspect > 0.7 && aspect < 1.45 && mark.ink.bottom < phrase.baseline - 0.05 * phrase.em &&
                        ink_in(page, mark.ink).cover > 0.7;
    const bool is_small_letter = mark.text == "e" || mark.text == "o";
    return is_dot ||
           (is_first && phrase.marks.size() > 1 && (is_small_letter || (mark.text == "=" && mark.confidence < 90)));
}

/// A letter in a word's place that OCR gives as a bar, and a dash that it gives twice.
std::string mended(std::span<const Mark> marks, std::size_t at) {
    const std::string& text = marks[at].text;
    if (text == "|" && at == 0 && marks.size() > 1 && layout::starts_in_lower_case(marks[1].text) &&
        !layout::is_address(marks[1].text)) {
        return "I";
    }
    const auto codes = layout::code_points(text);
    const bool is_dashes = codes.size() == 2 && codes.find_first_not_of(U"-–—") == std::u32string::npos;
    return is_dashes ? "–" : layout::mend_characters(text);
}

/// What Tesseract makes of a photo, an icon, a rule or the edge of the sheet.
bool is_noise(const Phrase& phrase) {
    const auto is_read = [](const Mark& mark) {
        const bool has_digit = mark.text.find_first_of("0123456789") != std::string::npos;
        // An address is in no dictionary, and so is never read with confidence.
        return mark.text.size() > 9 ||
               mark.confidence >= (mark.text.size() > 3 || (has_digit && mark.text.size() > 1) ? 25 : 70);
    };
    return std::ranges::none_of(phrase.marks, is_read) && phrase.marks.front().ink.width() > 0.7 * phrase.em;
}

/// An icon before a heading or a phone number, or what is left of a border.
bool is_speck(std::span<const Mark> marks, std::size_t at) {
    const Mark& mark = marks[at];
    const bool is_edge = (at == 0 || at + 1 == marks.size()) && mark.text == "|" && mended(marks, at) == "|";
    const bool is_icon =
        at == 0 && marks.size() > 1 && mark.confidence < 65 && layout::code_points(mark.text).size() == 1 &&
        mark.text.find_first_of("0123456789-") == std::string::npos && mark.ink.height() > 0.5 * mark.ink.width();
    return is_edge || is_icon || mark.text.find_first_not_of('_') == std::string::npos;
}

/// Tesseract parts a large capital from the small capitals after it.
bool goes_on_in_small_capitals(const Mark& before, const Mark& mark) {
    return layout::code_points(before.text).size() == 1 && layout::is_in_capitals(before.text) &&
           layout::is_in_capitals(mark.text) && mark.ink.height() < 0.88 * before.ink.height() &&
           mark.ink.left - before.ink.right < 0.3 * before.ink.height();
}

/// The confidence below which a word is shaky. On a poor page even confident readings go wrong, digits above all.
int shaky_level(const std::vector<Mark>& marks) {
    constexpr int usual = 90;
    const auto doubted =
        std::ranges::count_if(marks, [](const Mark& mark) { return is_wordy(mark) && mark.confidence < usual; });
    return doubted * 12 > std::ssize(marks) ? 95 : usual;
}

/// Each word's stroke against that of the page's body text, where blur thickens all strokes alike.
std::vector<bool> bold_words(const Phrase& phrase, const Picture& page, double usual_stroke, double usual_em) {
    const double plain = usual_stroke * (0.35 + 0.65 * phrase.em / usual_em);
    std::vector<double> weights;
    for (const auto& mark : phrase.marks) {
        weights.push_back(mark.text.size() > 2 ? ink_in(page, mark.ink).stroke / plain : 0);
    }
    auto known = weights;
    std::erase(known, 0.0);
    const double middle = layout::quantile(known, 0.5);
    std::vector<bool> bold;
    for (const double weight : weights) {
        const bool follows = weight == 0 && !bold.empty();
        bold.push_back(follows ? static_cast<bool>(bold.back())
                               : (weight == 0 ? middle : 0.7 * weight + 0.3 * middle) > 1.17);
    }
    return bold;
}

}  // namespace

std::vector<layout::PlacedWord> words_of_marks(const std::vector<Mark>& marks, const Picture& page, double scale) {
    auto phrases = phrases_of(marks);
    std::erase_if(phrases, is_noise);
    snap_sizes(phrases);
    std::vector<double> ems;
    std::vector<double> strokes;
    for (const auto& phrase : phrases) {
        for (const auto& mark : phrase.marks) {
            ems.push_back(phrase.em);
            strokes.push_back(ink_in(page, mark.ink).stroke);
        }
    }
    const double usual_stroke = std::max(layout::quantile(strokes, 0.5), 0.5);
    const double usual_em = layout::quantile(ems, 0.5);
    const int shaky_below = shaky_level(marks);
    std::vector<layout::PlacedWord> words;
    for (const auto& phrase : phrases) {
        const std::size_t first = words.size();
        const auto bold = bold_words(phrase, page, usual_stroke, usual_em);
        for (std::size_t at = 0; at < phrase.marks.size(); ++at) {
            const Mark& mark = phrase.marks[at];
            const bool bullet = is_bullet(mark, phrase, page);
            const bool is_word = !bullet && !layout::words_without_accents(mark.text).empty();
            const bool follows = words.size() > first;
            if ((!bullet && is_speck(phrase.marks, at)) ||
                (at == 1 && follows && !is_word && words.back().text == "•")) {
                continue;
            }
            layout::Rect box{mark.ink.left * scale, (phrase.baseline - 0.8 * phrase.em) * scale, mark.ink.right * scale,
                             (phrase.baseline + 0.2 * phrase.em) * scale};
            if (follows && goes_on_in_small_capitals(phrase.marks[at - 1], mark)) {
                words.back().box.right = box.left;
            } else if (follows) {
                // Tesseract saw a space here, even where its boxes touch.
                auto& before = words.back().box;
                before.right = std::max(std::min(before.right, box.left - 0.2 * box.height()), before.left);
            }
            words.push_back({bullet ? "•" : mended(phrase.marks, at),
                             box,
                             {.size = layout::measure(phrase.em * scale * 2) * 5, .bold = bold[at]},
                             mark.confidence < shaky_below && is_word ? mark.confidence : layout::sure});
        }
    }
    return words;
}

}  // namespace rolecall::ocr
