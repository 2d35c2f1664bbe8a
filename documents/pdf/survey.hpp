// What poppler's stable interface does not tell of a PDF, read with qpdf: links, drawings and invisible text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/pdf/canvas.hpp"

namespace rolecall::pdf {

struct PageSurvey {
    Drawing drawing;
    bool hides_text = false;
    bool has_ocr_layer = false;
};

struct Survey {
    std::vector<PageSurvey> pages;
    std::vector<std::string> links;
    int unread_files = 0;
    /// What to read in place of a file that poppler would misread, or of a portfolio.
    std::optional<std::string> mended_copy;
    /// Where there is text that is sure not to show, the same PDF with that text off its pages. Taking words out by
    /// their boxes instead would fail for those that lie over visible ones.
    std::optional<std::string> visible_copy;
};

/// Throws a ParseError for a file that is damaged or past a limit.
Survey survey_pdf(std::string_view bytes);

}  // namespace rolecall::pdf
