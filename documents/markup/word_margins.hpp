// A Word file's headers and footers.
#pragma once

#include <list>
#include <pugixml.hpp>
#include <string>

#include "documents/markup/word.hpp"

namespace rolecall::markup {

struct Margin {
    /// Only the header of the first page is read before the body.
    enum class Place { before_body, after_body };

    std::string id;
    Place place = Place::after_body;
    pugi::xml_document xml{};
};

/// Those that the document's sections show, each once.
std::list<Margin> margins_of(pugi::xml_node root, const WordParts& parts);

}  // namespace rolecall::markup
