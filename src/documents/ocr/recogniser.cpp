#include "documents/ocr/recogniser.hpp"

#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

#include <array>
#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "documents/installation.hpp"
#include "documents/layout/cues.hpp"
#include "documents/ocr/straighten.hpp"
#include "documents/refusal.hpp"

namespace rolecall {
EmbeddedFiles ocr_data();
}

namespace rolecall::ocr {
namespace {

/// A picture has no size of its own, and a scanner's PDF often a wrong one: both are taken to be as wide as A4.
constexpr double page_points = 595;

/// The default language whose common words the page has most of. English reads the others well enough to tell.
std::string language_of(const std::vector<Mark>& marks) {
    std::map<std::string, int, std::less<>> seen;
    for (const auto& mark : marks) {
        for (const auto& word : layout::words_without_accents(mark.text)) {
            ++seen[word];
        }
    }
    std::pair<int, std::string_view> best{2, default_ocr_languages.front()};
    for (const auto language : default_ocr_languages) {
        int score = 0;
        const std::string common = collapse_spaces(embedded_file(ocr_data(), fmt::format("{}.txt", language)));
        for (const auto word : split(common, ' ')) {
            const auto found = seen.find(word);
            score += found == seen.end() ? 0 : std::min(found->second, 3);
        }
        best = score > best.first ? std::pair{score, language} : best;
    }
    return std::string(best.second);
}

void wipe(const Picture& picture, const layout::Rect& box) {
    pixRasterop(picture, static_cast<int>(box.left) - 3, static_cast<int>(box.top) - 3,
                static_cast<int>(box.width()) + 6, static_cast<int>(box.height()) + 6, PIX_SET, nullptr, 0, 0);
}

/// Rows of letter-sized blobs that no word accounts for. Tesseract's confidence says nothing of text that it missed.
std::vector<layout::Rect> unread_print(const Picture& rest) {
    const int side = std::min(rest.width(), rest.height());
    const Picture letters(pixCreate(rest.width(), rest.height(), 1));
    for (const auto& [x, y, shape] : blobs_of(Picture(pixThresholdToBinary(rest, ink_level + 25)))) {
        if (shape.height() > side / 220 && shape.height() < side / 12 && shape.width() < 6 * shape.height()) {
            pixRasterop(letters, x, y, shape.width(), shape.height(), PIX_PAINT, shape, 0, 0);
        }
    }
    std::vector<layout::Rect> rows;
    for (const auto& [x, y, shape] : blobs_of(Picture(pixDilateBrick(nullptr, letters, side / 75 + 1, 1)))) {
        if (shape.width() > 2.5 * shape.height() && shape.width() > side / 35) {
            rows.push_back({static_cast<double>(x), static_cast<double>(y), static_cast<double>(x + shape.width()),
                            static_cast<double>(y + shape.height())});
        }
    }
    return rows;
}

/// Wipes rules, borders and bars, which Tesseract reads as letters or takes the words beside them for part of.
/// Gives them in points.
std::vector<layout::Rect> wipe_rules(const Picture& page, double scale) {
    const Picture bits(pixThresholdToBinary(page, ink_level + 25));
    const int length = std::min(page.width(), page.height()) / 16;
    std::vector<layout::Rect> rules;
    for (const bool across : {true, false}) {
        const Picture strokes(pixOpenCompBrickDwa(nullptr, bits, across ? length : 1, across ? 1 : length));
        for (const auto& [x, y, shape] : blobs_of(Picture(pixDilateBrick(nullptr, strokes, 3, 3)))) {
            // Small blurred words run together too, but into something lower than a bar and thicker than a rule.
            const int thickness = shape.count() / std::max(shape.width(), shape.height());
            const bool is_bar = thickness < length / 5 && shape.count() * 10 > shape.width() * shape.height() * 9;
            const bool is_rule = thickness < 9 && std::max(shape.width(), shape.height()) > (across ? 2 : 1) * length;
            if (!is_bar && !is_rule) {
                continue;
            }
            pixSetMaskedGeneral(page, shape, 255, x, y);
            const layout::Rect box{x * scale, y * scale, (x + shape.width()) * scale, (y + shape.height()) * scale};
            rules.push_back(across ? layout::Rect{box.left, box.middle(), box.right, box.middle()}
                                   : layout::Rect{box.centre(), box.top, box.centre(), box.bottom});
        }
    }
    return rules;
}

/// Only the English model knows the @ sign well.
void keep_addresses(const std::vector<Mark>& english, std::vector<Mark>& marks) {
    for (const auto& address : english) {
        const auto is_part = [&](const Mark& mark) {
            return common(mark.ink, address.ink).area() > 0.5 * mark.ink.area();
        };
        const auto first = std::ranges::find_if(marks, is_part);
        if (address.text.find('.', address.text.find('@')) < std::max<std::size_t>(address.text.size(), 2) - 2 &&
            first != marks.end()) {
            *first = address;
            marks.erase(std::remove_if(first + 1, marks.end(), is_part), marks.end());
        }
    }
}

std::string digits_of(std::string text) {
    std::erase_if(text, [](char c) { return c < '0' || c > '9'; });
    return text;
}

double total_width(const std::vector<layout::Rect>& boxes) {
    double width = 0;
    for (const auto& box : boxes) {
        width += box.width();
    }
    return width;
}

bool reads_badly(const std::vector<Mark>& marks, double unread_width) {
    double width = unread_width;
    double doubtful = unread_width;
    for (const auto& mark : marks) {
        const bool counts = mark.text.size() > 2;
        width += counts ? mark.ink.width() : 0;
        doubtful += counts && mark.confidence < 70 ? mark.ink.width() : 0;
    }
    return doubtful > 0.12 * width;
}

}  // namespace

Recogniser::Recogniser(std::string language) : language_(std::move(language)), is_settled_(!language_.empty()) {}

Recogniser::~Recogniser() = default;

void Recogniser::load(const std::string& language) {
    const auto first = split(language, '+').front();
    const auto data = find_ocr_data(first);
    engine_ = std::make_unique<tesseract::TessBaseAPI>();
    if (!data || engine_->Init(data->c_str(), language.c_str(), tesseract::OEM_LSTM_ONLY) != 0) {
        throw Refusal(ParseFault::missing_program, missing_ocr_data(first).message());
    }

    language_ = language;
}

std::vector<Mark> Recogniser::marks_on(const Picture& picture, Spread spread) {
    constexpr std::array modes{tesseract::PSM_AUTO, tesseract::PSM_SPARSE_TEXT, tesseract::PSM_SINGLE_LINE};
    engine_->SetPageSegMode(modes.at(static_cast<std::size_t>(spread)));
    engine_->SetImage(picture);
    engine_->SetSourceResolution(200);
    engine_->Recognize(nullptr);
    std::vector<Mark> marks;
    const std::unique_ptr<tesseract::ResultIterator> word(engine_->GetIterator());
    for (bool more = word != nullptr; more; more = word->Next(tesseract::RIL_WORD)) {
        const std::unique_ptr<char, void (*)(const char*)> text(word->GetUTF8Text(tesseract::RIL_WORD),
                                                                [](const char* owned) { delete[] owned; });
        if (!text || trim(text.get()).empty()) {
            continue;
        }
        std::array<int, 4> at{};
        word->BoundingBox(tesseract::RIL_WORD, at.data(), &at[1], &at[2], &at[3]);
        const layout::Rect ink{static_cast<double>(at[0]), static_cast<double>(at[1]), static_cast<double>(at[2]),
                               static_cast<double>(at[3])};
        word->Baseline(tesseract::RIL_WORD, at.data(), &at[1], &at[2], &at[3]);
        marks.push_back({valid_utf8(trim(text.get())), ink, (at[1] + at[3]) / 2.0,
                         static_cast<int>(word->Confidence(tesseract::RIL_WORD)),
                         word->IsAtBeginningOf(tesseract::RIL_TEXTLINE)});
    }
    return marks;
}

/// No dictionary guards a year, and Tesseract can be sure of a wrong one. A number that it is less than quite sure of
/// is read again by itself, and is shaky unless the digits agree.
void Recogniser::doubt_numbers(std::vector<Mark>& marks, const Picture& page) {
    constexpr int quite_sure = 96;
    constexpr int contradicted = 50;
    constexpr int margin = 4;
    for (auto& mark : marks) {
        const std::string digits = digits_of(mark.text);
        if (digits.size() < 2 || mark.confidence >= quite_sure || mark.confidence <= contradicted) {
            continue;
        }
        const Picture alone(pixCreate(static_cast<int>(mark.ink.width()) + 2 * margin,
                                      static_cast<int>(mark.ink.height()) + 2 * margin, 8));
        pixSetAll(alone);
        pixRasterop(alone, 0, 0, alone.width(), alone.height(), PIX_SRC, page, static_cast<int>(mark.ink.left) - margin,
                    static_cast<int>(mark.ink.top) - margin);
        std::string again;
        for (const auto& part : marks_on(
                 Picture(pixAddBorder(Picture(pixScaleGrayLI(alone, 1.5F, 1.5F)), 3 * margin, 255)), Spread::line)) {
            again += digits_of(part.text);
        }
        mark.confidence = again == digits ? mark.confidence : contradicted;
    }
}

layout::PageWords Recogniser::read(const Picture& page) {
    const double scale = page_points / std::min(page.width(), page.height());
    auto rules = wipe_rules(page, scale);
    if (!engine_) {
        load(is_settled_ ? language_ : std::string(default_ocr_languages.front()));
    }
    auto marks = marks_on(page, Spread::page);
    if (!is_settled_) {
        is_settled_ = marks.size() >= 40;
        if (const auto language = language_of(marks); language != language_) {
            load(language);
            const auto english = std::exchange(marks, marks_on(page, Spread::page));
            keep_addresses(english, marks);
        }
    }
    // Tesseract's page analysis passes over text that stands alone, such as a date in a margin.
    const Picture rest(pixCopy(nullptr, page));
    std::ranges::for_each(marks, [&](const Mark& mark) { wipe(rest, mark.ink); });
    auto unread = unread_print(rest);
    if (!unread.empty()) {
        const Picture missed(pixCreateTemplate(rest));
        pixSetAll(missed);
        for (const auto& row : unread) {
            const int left = static_cast<int>(row.left);
            const int top = static_cast<int>(row.top - 0.3 * row.height());
            pixRasterop(missed, left, top, static_cast<int>(row.width()), static_cast<int>(1.6 * row.height()), PIX_SRC,
                        rest, left, top);
        }
        for (auto& mark : marks_on(missed, Spread::scattered)) {
            wipe(rest, mark.ink);
            marks.push_back(std::move(mark));
        }
        unread = unread_print(rest);
    }

    doubt_numbers(marks, page);
    return {.page = {layout::measure(page.width() * scale), layout::measure(page.height() * scale), true,
                     reads_badly(marks, total_width(unread))},
            .words = words_of_marks(marks, page, scale),
            .rules = std::move(rules)};
}

}  // namespace rolecall::ocr
