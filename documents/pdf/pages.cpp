#include "documents/pdf/pages.hpp"

#include <poppler-image.h>

#include <cctype>
#include <cmath>
#include <set>
#include <span>

#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "documents/parse_error.hpp"
#include "documents/pdf/copies.hpp"
#include "documents/pdf/picture_areas.hpp"

namespace rolecall::pdf {
namespace {

using layout::PageWords;
using layout::PlacedWord;

/// Of 255. Hidden text measures 0 to 5, and pale grey text that can be read 50 or more.
constexpr int least_contrast = 16;

/// The widest range of greys along one row of pixels: a rule or a banner's edge that crosses the box has none.
int contrast_in(const poppler::image& image, const Rect& box) {
    const auto column = [&](double x) { return static_cast<int>(std::clamp<double>(x, 0, image.width())); };
    const auto row = [&](double y) { return static_cast<int>(std::clamp<double>(y, 0, image.height())); };
    const int left = column(box.left - 1);
    const int right = column(box.right + 2);
    int contrast = 0;
    for (int y = row(box.top); y < row(box.bottom + 1) && left < right; ++y) {
        const auto* pixels = reinterpret_cast<const unsigned char*>(image.const_data()) +
                             static_cast<std::ptrdiff_t>(y) * image.bytes_per_row();
        const auto [darkest, lightest] = std::minmax_element(pixels + left, pixels + right);
        contrast = std::max(contrast, *lightest - *darkest);
    }
    return contrast;
}

/// Renders the part of the page that is in doubt, and drops the words that leave no mark there.
void drop_unmarked(TextLayer& layer, const PdfFile& file, int index, const std::vector<Rect>& unsure_areas) {
    const Page shown = file.page(index);
    const auto as_shown = [&](const Rect& box) {
        return layer.quarter_turns == 0 ? box : turned(box, shown, layer.quarter_turns, 4);
    };
    const auto is_doubted = [&](const PlacedWord& word) {
        const Rect box = as_shown(word.box);
        // The width of a doubt is a guess.
        return !word.text.empty() && std::ranges::any_of(unsure_areas, [&](Rect area) {
            area.right += area.width();
            return common(area, box).area() > 0;
        });
    };
    std::vector<PlacedWord> doubted;
    std::vector<PlacedWord> kept;
    std::ranges::partition_copy(layer.page.words, std::back_inserter(doubted), std::back_inserter(kept), is_doubted);
    if (doubted.empty()) {
        return;
    }
    Rect area = as_shown(doubted.front().box);
    for (const auto& word : doubted) {
        area = around(area, as_shown(word.box));
    }
    area = layout::common({std::floor(area.left - 2), std::floor(area.top - 2), area.right + 4, area.bottom + 4},
                          {0, 0, static_cast<double>(shown.width), static_cast<double>(shown.height)});
    const double scale = std::min(1.0, 2000.0 / std::max(shown.width, shown.height));
    const auto image = file.render(index, 72 * scale, Colours::grey, area);
    for (auto& word : doubted) {
        const Rect box = as_shown(word.box);
        const Rect pixels{(box.left - area.left) * scale, (box.top - area.top) * scale, (box.right - area.left) * scale,
                          (box.bottom - area.top) * scale};
        if (contrast_in(image, pixels) >= least_contrast) {
            kept.push_back(std::move(word));
        }
    }
    layer.page.words = std::move(kept);
}

/// The words of one reading of a page, the tiny ones included, that `others` lack.
std::vector<PlacedWord> words_beyond(const TextLayer& layer, const std::vector<PlacedWord>& others) {
    const auto key = [](const PlacedWord& word) {
        return std::tuple(word.text, std::lround(word.box.left), std::lround(word.box.top));
    };
    std::set<std::tuple<std::string, long, long>> known;
    std::ranges::transform(others, std::inserter(known, known.end()), key);
    std::vector<PlacedWord> words;
    for (const auto* some : {&layer.page.words, &layer.tiny}) {
        std::ranges::copy_if(*some, std::back_inserter(words),
                             [&](const PlacedWord& word) { return !word.text.empty() && !known.contains(key(word)); });
    }
    return words;
}

/// A dot is a bullet where text starts just after it and nothing ends just before it.
void add_drawn_bullets(PageWords& page, const std::vector<Rect>& dots) {
    constexpr std::size_t most_dots = 400;
    std::vector<PlacedWord> bullets;
    for (const auto& dot : std::span(dots).first(std::min(dots.size(), most_dots))) {
        const PlacedWord* next = nullptr;
        bool is_first = true;
        for (const auto& word : page.words) {
            const double em = word.box.height();
            if (dot.middle() < word.box.top || dot.middle() > word.box.bottom) {
                continue;
            }
            is_first = is_first && (word.box.left > dot.left || word.box.right < dot.left - em);
            if (word.box.left > dot.right && word.box.left < dot.right + 1.6 * em && dot.width() < 0.5 * em &&
                (next == nullptr || word.box.left < next->box.left)) {
                next = &word;
            }
        }
        const auto is_same = [&](const PlacedWord& bullet) { return common(bullet.box, dot).area() > 0; };
        if (next != nullptr && is_first && !next->text.empty() && std::ranges::none_of(bullets, is_same)) {
            bullets.push_back({"•", {dot.left, next->box.top, dot.right, next->box.bottom}, next->style});
        }
    }
    page.words.insert(page.words.end(), bullets.begin(), bullets.end());
}

/// Whether the page may say much more than its text layer does: it is mostly a picture, or letters drawn as shapes.
bool may_hold_more(const PageWords& page, const Drawing& drawing) {
    constexpr int few_words = 40;
    const double whole = static_cast<double>(page.page.width) * page.page.height;
    double unread = 0;
    for (const auto& picture : drawing.pictures) {
        const auto is_on_it = [&](const PlacedWord& word) { return common(word.box, picture).area() > 0; };
        unread += picture.area() > 0.01 * whole && std::ranges::count_if(page.words, is_on_it) < few_words
                      ? picture.area()
                      : 0;
    }
    const auto words = std::ssize(page.words);
    const bool is_drawn_on = !drawing.pictures.empty() || drawing.outlines.size() > 3;
    return (words == 0 && is_drawn_on) || unread > (words < few_words ? 0.15 : 0.4) * whole ||
           (words < few_words && drawing.outline_segments > 4000);
}

/// How many words are phrases without their spaces, where those make much of the page. One that a comma and a space
/// set apart is only a long name or compound.
int count_run_together(const PageWords& page) {
    constexpr std::size_t longest_word = 22;
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto is_capital = [](char c) { return c >= 'A' && c <= 'Z'; };
    std::size_t all = 0;
    std::size_t in_phrases = 0;
    int phrases = 0;
    const PlacedWord* last = nullptr;
    for (const auto& word : page.words) {
        const std::string& text = word.text;
        int humps = 0;
        for (std::size_t at = 1; at < text.size(); ++at) {
            humps += is_small(text[at - 1]) && is_capital(text[at]) ? 1 : 0;
        }
        const auto letters = static_cast<std::size_t>(std::ranges::count_if(text, is_small));
        const bool follows_comma = last != nullptr && last->text.ends_with(',') && share_a_row(last->box, word.box);
        const bool is_listed = (follows_comma || text.ends_with(',')) && text.find(',') >= text.size() - 1 && humps < 4;
        last = &word;
        const bool is_phrase =
            (humps > 1 || letters > longest_word) && !is_listed && text.find_first_of("@/ ") == std::string::npos;
        all += letters;
        in_phrases += is_phrase ? letters : 0;
        phrases += is_phrase ? 1 : 0;
    }
    return phrases >= 2 && in_phrases * 5 > all ? phrases : 0;
}

/// Whether words are what a font with a wrong or missing character map gives.
bool is_garbage(const std::vector<PlacedWord>& words, int unmapped) {
    // Nine letters make half or more of any language that is written in ours, and a third of a cipher.
    constexpr std::u32string_view commonest = U"eaionrtsl";
    int all = unmapped;
    int latin = 0;
    int common = 0;
    int odd = unmapped;
    for (const auto& word : words) {
        const auto codes = layout::code_points(word.text);
        for (std::size_t at = 0; at < codes.size(); ++at) {
            const char32_t code = codes[at];
            const bool is_latin = code < 0x80 && std::isalpha(static_cast<int>(code)) != 0;
            const bool is_sign = std::u32string_view(U"!\"#$%*;<=>?[\\]^`{}~").find(code) != std::u32string_view::npos;
            const bool repeats = at > 0 && codes[at - 1] == code;
            all += repeats && !is_latin ? 0 : 1;
            latin += is_latin ? 1 : 0;
            common += is_latin && commonest.find(code | 0x20U) != std::u32string_view::npos ? 1 : 0;
            odd += !repeats && (is_sign || (code > 0xA0 && code < 0x250)) ? 1 : 0;
        }
    }
    return all >= 40 && (odd * 10 > all * 3 || (latin >= 100 && latin * 2 > all && common * 100 < latin * 45));
}

/// Browsers draw a bold that their font lacks as outlines, and lay invisible text over them.
void embolden_outlined(PageWords& page, const std::vector<Rect>& outlined) {
    for (auto& word : page.words) {
        word.style.bold = word.style.bold || std::ranges::any_of(outlined, [&](const Rect& box) {
                              return common(box, word.box).area() > 0.3 * word.box.area();
                          });
    }
}

/// In the frame of the page's words.
Drawing upright(Drawing drawing, const Page& shown, int quarter_turns) {
    for (auto* boxes : {&drawing.rules, &drawing.overlines, &drawing.pale_rules, &drawing.dots, &drawing.pictures,
                        &drawing.outlines, &drawing.outlined_text}) {
        for (auto& box : *boxes) {
            box = turned(box, shown, 0, quarter_turns);
        }
    }
    return drawing;
}

}  // namespace

int count_words(const PageWords& page) {
    return static_cast<int>(std::ranges::count_if(
        page.words, [](const PlacedWord& word) { return !layout::words_without_accents(word.text).empty(); }));
}

Pages::Pages(std::string_view bytes) : visible_bytes_(bytes), whole_(std::in_place, bytes) {
    survey_ = survey_pdf(bytes);
    if (survey_.mended_copy) {
        whole_.emplace(visible_bytes_ = *survey_.mended_copy);
    }
    if (survey_.visible_copy) {
        copy_.emplace(visible_bytes_ = *survey_.visible_copy);
    }
    if (std::ssize(survey_.pages) != count() || visible().pages() != count()) {
        throw damaged("PDF");
    }
}

TextLayer Pages::visible_layer(int index) {
    constexpr double flatness = 3;
    TextLayer layer = visible().text_layer(index);
    if (layer.quarter_turns != 0 || count_run_together(layer.page) == 0) {
        return layer;
    }
    if (!flattened_) {
        flattened_.emplace(flattened_bytes_ = flattened_copy(visible_bytes_, flatness));
    }
    TextLayer parted = flattened_->text_layer(index, flatness);
    return count_run_together(parted.page) == 0 && parted.tiny_words <= layer.tiny_words ? parted : layer;
}

PageReading Pages::read(int index) {
    const auto& [as_shown, hides_text, has_ocr_layer] = survey_.pages.at(static_cast<std::size_t>(index));
    PageReading reading{visible_layer(index)};
    TextLayer& layer = reading.layer;
    const Drawing drawing =
        layer.quarter_turns == 0 ? as_shown : upright(as_shown, visible().page(index), layer.quarter_turns);
    for (const auto& word : layer.page.words) {
        check_text(text_bytes_ += word.text.size() + 1);
    }
    if (hides_text || !drawing.unsure_areas.empty() || layer.tiny_words > 0) {
        const auto count_all = [](const TextLayer& each) { return count_words(each.page) + each.tiny_words; };
        TextLayer whole = layer;
        int written = count_all(layer);
        if (hides_text) {
            const TextLayer unlifted = whole_->text_layer(index);
            const TextLayer shown = visible().text_layer(index);
            written += count_all(unlifted) - count_all(shown);
            whole.tiny.clear();
            std::ranges::move(words_beyond(unlifted, shown.page.words), std::back_inserter(whole.page.words));
        }
        drop_unmarked(layer, visible(), index, drawing.unsure_areas);
        const int hidden = std::max(written - count_words(layer.page), 0);
        // A scanner's reading has a few specks and misplaced words.
        reading.hidden_words = has_ocr_layer && hidden * 30 < written ? 0 : hidden;
        if (reading.hidden_words > 0) {
            reading.hidden = words_beyond(whole, layer.page.words);
        }
    }
    add_drawn_bullets(layer.page, drawing.dots);
    embolden_outlined(layer.page, drawing.outlined_text);
    layer.page.rules = drawing.rules;
    layer.page.pale_rules = drawing.pale_rules;
    layer.page.overlines = drawing.overlines;
    reading.run_together = count_run_together(layer.page);
    if (!has_ocr_layer) {
        reading.pictures = pictures_to_read(layer.page, drawing);
    }
    if (is_garbage(layer.page.words, layer.unmapped)) {
        reading.need = OcrNeed::certain;
    } else if (may_hold_more(layer.page, drawing)) {
        reading.need = layer.page.words.empty() ? OcrNeed::certain : OcrNeed::possible;
    }
    return reading;
}

}  // namespace rolecall::pdf
