#include "documents/ocr/recogniser.hpp"

#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

#include <array>
#include <cmath>
#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "documents/installation.hpp"
#include "documents/layout/cues.hpp"
#include "documents/ocr/print.hpp"
#include "documents/parse_error.hpp"

namespace rolecall {
EmbeddedFiles ocr_data();
}

namespace rolecall::ocr {
namespace {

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

Recogniser::Recogniser() : language_(default_ocr_languages.front()) {}

Recogniser::~Recogniser() = default;

void Recogniser::load_ahead() {
    try {
        load(language_);
    } catch (const ParseError&) {
        engine_.reset();  // The first file that needs it will say so.
    }
}

void Recogniser::use_language(const std::string& language) {
    language_ = language;
    is_settled_ = true;
}

void Recogniser::load(const std::string& language) {
    language_ = language;
    if (language == loaded_) {
        return;
    }
    const auto first = split(language, '+').front();
    const auto data = find_ocr_data(first);
    engine_ = std::make_unique<tesseract::TessBaseAPI>();
    if (!data || engine_->Init(data->c_str(), language.c_str(), tesseract::OEM_LSTM_ONLY) != 0) {
        throw ParseError(ParseFault::missing_program, missing_ocr_data(first).message());
    }
    // Neither fixed pitch nor tables matter to the words that come out.
    engine_->SetVariable("textord_all_prop", "1");
    engine_->SetVariable("textord_tabfind_find_tables", "0");
    loaded_ = language;
}

/// Reads the top of the page first, so that little is read twice where it proves to be in another language.
std::vector<Mark> Recogniser::settle_language(const Picture& page) {
    const int cut = blank_row_near_top(page);
    // Tesseract 5.3's SetRectangle loses words, so each part is a picture of its own.
    auto marks =
        marks_on(cut > 0 ? Picture(pixRemoveBorderGeneral(page, 0, 0, 0, page.height() - cut)) : page, Spread::page);
    if (cut > 0 && language_of(marks) == language_) {
        for (auto& mark : marks_on(Picture(pixRemoveBorderGeneral(page, 0, 0, cut, 0)), Spread::page)) {
            mark.ink.top += cut;
            mark.ink.bottom += cut;
            mark.baseline += cut;
            marks.push_back(std::move(mark));
        }
    }
    is_settled_ = marks.size() >= 25;
    if (const auto language = language_of(marks); language != language_) {
        load(language);
        const auto english = std::exchange(marks, marks_on(page, Spread::page));
        keep_addresses(english, marks);
    }
    return marks;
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

Mark Recogniser::read_word(const Picture& word) {
    load(language_);
    Mark whole{.confidence = layout::sure};
    for (const auto& mark : marks_on(word, Spread::line)) {
        whole.text += (whole.text.empty() ? "" : " ") + mark.text;
        whole.confidence = std::min(whole.confidence, mark.confidence);
    }
    return whole;
}

layout::PageWords Recogniser::read(const Picture& page) {
    return read(page, page_points / std::min(page.width(), page.height()));
}

layout::PageWords Recogniser::read(const Picture& page, double scale) {
    const auto page_width = static_cast<int>(std::lround(page_points / scale));
    auto rules = wipe_rules(page, scale);
    load(language_);
    auto marks = is_settled_ ? marks_on(page, Spread::page) : settle_language(page);
    // Tesseract's page analysis passes over text that stands alone, such as a date in a margin.
    const Picture rest(pixCopy(nullptr, page));
    std::ranges::for_each(marks, [&](const Mark& mark) { wipe(rest, mark.ink); });
    auto unread = unread_print(rest, page_width);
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
        unread = unread_print(rest, page_width);
    }

    doubt_numbers(marks, page);
    return {.page = {.width = layout::measure(page.width() * scale),
                     .height = layout::measure(page.height() * scale),
                     .ocr = true,
                     .reads_badly = reads_badly(marks, total_width(unread))},
            .words = words_of_marks(marks, page, scale),
            .rules = std::move(rules)};
}

}  // namespace rolecall::ocr
