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
    Recogniser();
    ~Recogniser();

    /// Loads English, for all the files that a worker will fork for.
    void load_ahead();

    /// Without this, the first page that has text settles the language: several at once would double the time.
    void use_language(const std::string& language);

    /// Reads a straightened page, and spoils it.
    layout::PageWords read(const Picture& page);

    /// The same for a part of a page. `scale` is points to a pixel.
    layout::PageWords read(const Picture& page, double scale);

    /// The text and confidence of a picture of one word.
    Mark read_word(const Picture& word);

private:
    enum class Spread { page, scattered, line };
    void load(const std::string& language);
    std::vector<Mark> marks_on(const Picture& picture, Spread spread);
    std::vector<Mark> settle_language(const Picture& page);
    void doubt_numbers(std::vector<Mark>& marks, const Picture& page);

    std::unique_ptr<tesseract::TessBaseAPI> engine_;
    std::string language_;
    std::string loaded_;
    bool is_settled_ = false;
};

}  // namespace rolecall::ocr
