// What a message or an archive holds, as the mail worker answers it: every file in it, however deeply it lies.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "documents/document.hpp"

namespace rolecall {

/// `embedded`: a picture that the body shows. `signature`: a digital one. `notice`: a delivery report or an invitation.
BOOST_DEFINE_ENUM_CLASS(PartRole, file, body, embedded, signature, notice)

struct ContainerPart {
    std::string name{};  ///< Its own within the container: "forwarded.eml/cv.pdf". Empty for the container itself.
    PartRole role = PartRole::file;
    std::optional<std::string> message{};  ///< The name of the nearest message around it, if there is one.
    std::string sent{};                    ///< That message's day, as YYYY-MM-DD, or empty.
    int alternative = 0;                   ///< Bodies that share a number above 0 are one text, the richest first.
    int width = 0;                         ///< Of a picture, in pixels; 0 where unknown.
    int height = 0;
    std::optional<ParseFailure> failure{};
    std::string bytes{};  ///< A body's are UTF-8.
};

/// Never empty, and each message has a part.
using ContainerParts = std::vector<ContainerPart>;
using Unpacked = std::variant<ContainerParts, ParseFailure>;

/// Either may be empty.
std::string name_within(std::string_view container, std::string_view name);

/// A line of JSON, and then the parts' bytes.
std::string to_answer(const ContainerParts& parts);

/// Throws std::exception for an answer of another shape.
ContainerParts parts_from_answer(std::string_view answer);

}  // namespace rolecall
