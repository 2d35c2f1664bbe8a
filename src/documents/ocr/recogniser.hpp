// Tesseract, for the pages of one document.
#pragma once

#include <memory>
#include <string>

#include "documents/ocr/marks.hpp"

namespace tesseract {
class TessBaseAPI;
}

namespace rolecall::ocr {

class Recogniser {
public:
    /// With no language, the first page that has text settles it: several at once would double the time.
    explicit Recogniser(std::string language);
    ~Recogniser();

    /// Reads a straightened page, and spoils it.
    layout::PageWords read(const Picture& page);

private:
    enum class Spread { page, scattered, line };
    void load(const std::string& language);
    std::vector<Mark> marks_on(const Picture& picture, Spread spread);
    void doubt_numbers(std::vector<Mark>& marks, const Picture& page);

    std::unique_ptr<tesseract::TessBaseAPI> engine_;
    std::string language_;
    bool is_settled_;
};

}  // namespace rolecall::ocr
