// WordprocessingML into lines, in document order.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "documents/document.hpp"
#include "documents/markup/pictures.hpp"

namespace rolecall::markup {

/// The XML of a DOCX file. Any part but the body may be empty.
struct WordParts {
    std::string body;
    std::string styles{};
    std::string numbering{};
    std::map<std::string, std::string>
        related{};                               ///< Headers, footers, diagrams and embedded HTML, by relationship id.
    std::map<std::string, std::string> links{};  ///< Targets by id; a related part's as "its id/the link's id".
    /// A picture's bytes, by an id as links have. Empty for one that is not in the file.
    std::function<std::string(const std::string& id)> picture = [](const std::string& /*id*/) { return ""; };
};

/// Sets the lines and links, and what they lack. Throws a ParseError.
void read_word(const WordParts& parts, Pictures& pictures, Document& document);

}  // namespace rolecall::markup
