#include "documents/ocr/recogniser.hpp"

#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "documents/installation.hpp"
#include "documents/layout/characters.hpp"
#include "documents/layout/cues.hpp"
#include "documents/ocr/language.hpp"
#include "documents/ocr/rules.hpp"
#include "documents/ocr/straighten.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::ocr {
namespace {

// Narrow letters are read sooner and nearly as well. A doubtful word then gets a wider look, which errs differently.
constexpr StripShape first_look{.letter_height = 20, .stretch = 0.75};
constexpr StripShape second_look{.letter_height = 20, .stretch = 1.2};

/// Whether more dots and strokes stand over a name's letters than its text accounts for.
bool has_unread_accents(const Mark& mark, const TextLine& line, bool trusts_accents) {
    const auto is_over = [&](const layout::Rect& blob) {
        return blob.left > mark.ink.left && blob.right <= mark.ink.right && blob.width() > 0.1 * line.height &&
               blob.bottom < mark.baseline - 0.65 * line.height;
    };
    std::ptrdiff_t explained = 0;
    char32_t before = 0;
    for (const char32_t code : layout::code_points(mark.text)) {
        // A model that lacks ü makes ii of it.
        explained += (code == 'i' && before != 'i') || code == 'j' || code == '\'' ? 1 : 0;
        explained += (code >= 0x80 || code == '"') && trusts_accents ? 2 : 0;
        before = code;
    }
    return mark.text.size() > 3 && layout::is_in_capitals(layout::utf8(layout::code_points(mark.text).substr(0, 1))) &&
           std::ranges::count_if(line.blobs, is_over) > explained;
}

bool may_be_address(std::string_view text) {
    const auto dot = text.rfind('.');
    return dot != std::string_view::npos && dot > 4 && layout::starts_in_lower_case(text.substr(dot + 1));
}

std::string digits_of(std::string text) {
    std::erase_if(text, [](char c) { return c < '0' || c > '9'; });
    return text;
}

Mark joined(const std::vector<Mark>& marks) {
    Mark whole{.confidence = marks.empty() ? 0 : layout::sure};
    for (const auto& mark : marks) {
        whole.text += (whole.text.empty() ? "" : " ") + mark.text;
        whole.confidence = std::min(whole.confidence, mark.confidence);
    }
    return whole;
}

/// In letters of the usual width.
double length_of(std::string_view text) {
    double length = 0;
    for (const char32_t code : layout::code_points(text)) {
        length += std::u32string_view(U"iljıI1tfr.,:;'|!()[]/-•").find(code) != std::u32string_view::npos ? 0.5 : 1;
        length += code == 'm' || code == 'w' || (code >= '@' && code <= 'Z') ? 0.3 : 0;
    }
    return length;
}

/// Whether most of the letters are in words that were more than guessed.
bool is_legible(const std::vector<Mark>& marks) {
    std::ptrdiff_t lead = 0;
    for (const auto& mark : marks) {
        lead += std::ssize(mark.text) * (mark.confidence >= 60 ? 1 : -1);
    }
    return lead > 0;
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
        engine_for(language_);
    } catch (const ParseError&) {
        engines_.clear();  // The first file that needs it will say so.
    }
}

void Recogniser::use_language(const std::string& language) {
    language_ = language;
    is_settled_ = true;
}

tesseract::TessBaseAPI& Recogniser::engine_for(const std::string& language) {
    if (const auto found = engines_.find(language); found != engines_.end()) {
        return *found->second;
    }
    const auto first = split(language, '+').front();
    const auto data = find_ocr_data(first);
    auto engine = std::make_unique<tesseract::TessBaseAPI>();
    if (!data || engine->Init(data->c_str(), language.c_str(), tesseract::OEM_LSTM_ONLY) != 0) {
        throw ParseError(ParseFault::missing_program, missing_ocr_data(first).message());
    }
    engine->SetVariable("tessedit_do_invert", "0");
    engine->SetPageSegMode(tesseract::PSM_RAW_LINE);
    return *(engines_[language] = std::move(engine));
}

std::vector<Mark> Recogniser::marks_on(const Picture& strip, const std::string& language) {
    auto& engine = engine_for(language);
    // Tesseract traces the outlines in the picture that it is set, though its network reads the input image alone.
    const Picture token(pixCreate(strip.width(), strip.height(), 1));
    pixRasterop(token, 0, 10, 16, 16, PIX_SET, nullptr, 0, 0);
    engine.SetImage(token);
    engine.SetInputImage(pixClone(strip));
    engine.SetSourceResolution(200);
    engine.Recognize(nullptr);
    std::vector<Mark> marks;
    const std::unique_ptr<tesseract::ResultIterator> word(engine.GetIterator());
    if (!word) {
        return marks;
    }
    // From left to right, also in a script that is read the other way.
    word->PageIterator::Begin();
    for (bool more = true; more; more = word->PageIterator::Next(tesseract::RIL_WORD)) {
        const std::unique_ptr<char, void (*)(const char*)> text(word->GetUTF8Text(tesseract::RIL_WORD),
                                                                [](const char* owned) { delete[] owned; });
        if (!text || trim(text.get()).empty()) {
            continue;
        }
        marks.push_back({.text = valid_utf8(trim(text.get())),
                         .confidence = static_cast<int>(word->Confidence(tesseract::RIL_WORD)),
                         .starts_line = marks.empty()});
    }
    return marks;
}

std::vector<Mark> Recogniser::read_line(const Picture& page, const TextLine& line) {
    auto marks = marks_on(strip_of(page, line, line.ink, first_look), language_);
    std::vector<double> lengths;
    std::ranges::transform(marks, std::back_inserter(lengths), [](const Mark& mark) { return length_of(mark.text); });
    const auto boxes = word_boxes(line, lengths);
    for (std::size_t at = 0; at < marks.size(); ++at) {
        marks[at].ink = boxes[at];
        marks[at].baseline = line.baseline_at(boxes[at].centre());
    }
    return marks;
}

/// No dictionary guards a year, and Tesseract can be sure of a wrong one: it is shaky unless both readings agree.
void Recogniser::read_again(Mark& mark, const Picture& page, const TextLine& line) {
    constexpr int contradicted = 50;
    constexpr int convincing = 80;
    const auto english = default_ocr_languages.front();
    // The English model makes é of any accent that it does not know.
    const bool trusts_accents = language_ != english || mark.confidence >= convincing;
    const std::string digits = digits_of(mark.text);
    const bool is_number = digits.size() >= 2;
    std::string language = language_;
    if (may_be_address(mark.text)) {
        language = english;  // No other model knows the @ sign well.
    } else if (!is_number && has_unread_accents(mark, line, trusts_accents) && find_ocr_data(latin_script)) {
        language = latin_script;
    }
    // The box of a lone dash is that wide only where it took in its neighbour.
    if (mark.ink.width() < line.height || layout::code_points(mark.text).size() == 1 ||
        (language == language_ && mark.confidence >= (is_number ? 96 : 90))) {
        return;
    }
    const Mark again = joined(marks_on(strip_of(page, line, mark.ink, second_look), language));
    if (std::abs(length_of(again.text) - length_of(mark.text)) > 2.5) {
        return;  // The word's box took in its neighbour, or only a part of itself.
    }
    if (language == latin_script && layout::starts_in_lower_case(again.text)) {
        mark.confidence = std::min(mark.confidence, contradicted);  // The name lost its capital.
        return;
    }
    const bool knows_better =
        language != language_ && (again.confidence >= convincing || again.text.find('@') != std::string::npos);
    // A reading with the form of a date beats one without.
    const auto merit = [](const Mark& each) {
        return std::pair{layout::date_shape(each.text).points, each.confidence};
    };
    if (merit(again) > merit(mark) || knows_better) {
        mark.text = again.text;
        mark.confidence = is_number ? (mark.confidence + again.confidence) / 2 : again.confidence;
    }
    if (digits_of(again.text) != digits && (is_number || !digits_of(mark.text).empty())) {
        mark.confidence = std::min(mark.confidence, contradicted);
    }
}

/// Reads a line only if its beginning is legible, and keeps it only if the whole is.
std::vector<Mark> Recogniser::read_if_legible(const Picture& page, const TextLine& line) {
    layout::Rect beginning = line.ink;
    beginning.right = beginning.left + 12 * line.height;
    if (beginning.right < line.ink.centre() &&
        !is_legible(marks_on(strip_of(page, line, beginning, first_look), language_))) {
        return {};
    }
    auto marks = read_line(page, line);
    return is_legible(marks) ? std::move(marks) : std::vector<Mark>{};
}

/// Starts afresh once the page proves to be in another language.
std::vector<std::vector<Mark>> Recogniser::read_lines(const Picture& page, const std::vector<TextLine>& lines) {
    std::vector<std::vector<Mark>> readings;
    std::vector<Mark> so_far;
    // Grain and halftone dots make many pages' worth of lines. In heights of a line, this is half a page of print.
    constexpr double most_illegible = 1500;
    double illegible = 0;
    while (readings.size() < lines.size()) {
        const TextLine& line = lines[readings.size()];
        readings.push_back(illegible > most_illegible ? read_if_legible(page, line) : read_line(page, line));
        illegible += is_legible(readings.back()) ? 0 : line.ink.width() / line.height;
        if (is_settled_) {
            continue;
        }
        so_far.insert(so_far.end(), readings.back().begin(), readings.back().end());
        const auto [language, is_clear] = language_of(so_far);
        // A few foreign words, as in a university's name, are no reason to ask for a package.
        is_settled_ = is_clear || (readings.size() == lines.size() && language != language_ && find_ocr_data(language));
        if (is_settled_ && std::exchange(language_, language) != language) {
            readings.clear();
            illegible = 0;
        }
    }
    return readings;
}

Mark Recogniser::read_word(const Picture& word) {
    const Picture even = dark_on_white(word);
    const auto lines = find_text_lines(even, least_page_width);
    const auto widest = std::ranges::max_element(lines, {}, [](const TextLine& line) { return line.ink.width(); });
    return widest == lines.end() ? Mark{} : joined(read_line(even, *widest));
}

layout::PageWords Recogniser::read(const Picture& page) {
    return read(page, page_points / std::min(page.width(), page.height()));
}

layout::PageWords Recogniser::read(const Picture& page, double scale) {
    const auto page_width = static_cast<int>(std::lround(page_points / scale));
    auto rules = wipe_rules(page, scale);
    const auto lines = find_text_lines(page, page_width);
    auto readings = read_lines(page, lines);
    std::vector<Mark> marks;
    double unread = 0;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const layout::Rect& ink = lines[at].ink;
        unread += readings[at].empty() && ink.width() > 2.5 * ink.height() ? ink.width() : 0;
        for (auto& mark : readings[at]) {
            read_again(mark, page, lines[at]);
            marks.push_back(std::move(mark));
        }
    }
    return {.page = {.width = layout::measure(page.width() * scale),
                     .height = layout::measure(page.height() * scale),
                     .ocr = true,
                     .reads_badly = reads_badly(marks, unread)},
            .words = words_of_marks(marks, page, scale),
            .rules = std::move(rules)};
}

}  // namespace rolecall::ocr
