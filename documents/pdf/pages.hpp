// Each page's visible words, and whether they are all that it says.
#pragma once

#include <optional>

#include "documents/pdf/pdf_file.hpp"
#include "documents/pdf/survey.hpp"

namespace rolecall::pdf {

enum class OcrNeed {
    none,
    possible,  ///< It has words, and a large picture that may have more.
    certain,   ///< It has no words, or only garbage.
};

struct PageReading {
    TextLayer layer;
    int hidden_words = 0;
    int run_together = 0;  ///< Words that are several, with no gap to part them at.
    OcrNeed need = OcrNeed::none;
    std::vector<Rect> pictures{};  ///< That may hold text, and have none of the layer's over them.
    std::vector<layout::PlacedWord> hidden{};
};

class Pages {
public:
    /// The bytes must outlive it. Throws a ParseError.
    explicit Pages(std::string_view bytes);

    int count() const { return whole_->pages(); }
    const Survey& survey() const { return survey_; }

    /// The file without the text that is sure not to show.
    PdfFile& visible() { return copy_ ? *copy_ : *whole_; }

    PageReading read(int index);

private:
    TextLayer visible_layer(int index);

    std::string_view visible_bytes_;
    Survey survey_;
    std::string flattened_bytes_;
    std::optional<PdfFile> whole_;
    std::optional<PdfFile> copy_;
    std::optional<PdfFile> flattened_;
    std::size_t text_bytes_ = 0;
};

int count_words(const layout::PageWords& page);

}  // namespace rolecall::pdf
