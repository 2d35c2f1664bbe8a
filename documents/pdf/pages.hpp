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
    OcrNeed need = OcrNeed::none;
};

class Pages {
public:
    /// The bytes must outlive it. Throws a Refusal.
    explicit Pages(std::string_view bytes);

    int count() const { return original_.pages(); }
    const std::vector<std::string>& links() const { return survey_.links; }

    /// The file without the text that is sure not to show.
    PdfFile& visible() { return copy_ ? *copy_ : original_; }

    PageReading read(int index);

private:
    PdfFile original_;
    Survey survey_;
    std::optional<PdfFile> copy_;
    std::size_t text_bytes_ = 0;
};

int count_words(const layout::PageWords& page);

}  // namespace rolecall::pdf
