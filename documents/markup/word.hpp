// WordprocessingML into lines, in document order.
#pragma once

#include <map>
#include <string>

#include "documents/document.hpp"

namespace rolecall::markup {

/// The XML of a DOCX file. Any part but the body may be empty.
struct WordParts {
    std::string body;
    std::string styles{};
    std::string numbering{};
    std::map<std::string, std::string> related{};  ///< Headers, footers and embedded HTML, by relationship id.
    std::map<std::string, std::string> links{};    ///< Targets by id; a related part's as "its id/the link's id".
};

/// Sets the lines, links and hidden words. Throws a Refusal.
void read_word(const WordParts& parts, Document& document);

}  // namespace rolecall::markup
