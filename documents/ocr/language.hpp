// Which language's model should read a document. The English one reads the others well enough to tell.
#pragma once

#include <string>
#include <vector>

#include "documents/ocr/marks.hpp"

namespace rolecall::ocr {

struct LanguageGuess {
    std::string language;
    bool is_clear = false;  ///< More of the page is unlikely to change it.
};

/// The default language whose common words, as the English model reads them, the marks have most of.
LanguageGuess language_of(const std::vector<Mark>& marks);

}  // namespace rolecall::ocr
