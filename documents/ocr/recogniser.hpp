// Tesseract, for the pages of one document.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "documents/ocr/marks.hpp"
#include "documents/ocr/text_lines.hpp"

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

    /// Without this, the first lines that tell settle the language: several at once would double the time.
    void use_language(const std::string& language);

    /// Reads a straightened page, and spoils it.
    layout::PageWords read(const Picture& page);

    /// The same for a part of a page. `scale` is points to a pixel.
    layout::PageWords read(const Picture& page, double scale);

    /// The text and confidence of a picture of one word.
    Mark read_word(const Picture& word);

private:
    tesseract::TessBaseAPI& engine_for(const std::string& language);
    std::vector<Mark> marks_on(const Picture& strip, const std::string& language);
    std::vector<Mark> read_line(const Picture& page, const TextLine& line);
    std::vector<Mark> read_if_legible(const Picture& page, const TextLine& line);
    std::vector<std::vector<Mark>> read_lines(const Picture& page, const std::vector<TextLine>& lines);
    void read_again(Mark& mark, const Picture& page, const TextLine& line);

    std::map<std::string, std::unique_ptr<tesseract::TessBaseAPI>> engines_;
    std::string language_;
    bool is_settled_ = false;
};

}  // namespace rolecall::ocr
