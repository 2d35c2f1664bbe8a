#include "documents/container.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "base/text.hpp"
#include "documents/document_json.hpp"

namespace rolecall {

std::string name_within(std::string_view container, std::string_view name) {
    return fmt::format("{}{}{}", container, container.empty() || name.empty() ? "" : "/", name);
}

std::string to_answer(const ContainerParts& parts) {
    json::array list;
    for (const auto& part : parts) {
        list.push_back(json::object{{"name", part.name},
                                    {"role", name_of(part.role)},
                                    {"message", or_null(part.message)},
                                    {"sent", part.sent},
                                    {"alternative", part.alternative},
                                    {"width", part.width},
                                    {"height", part.height},
                                    {"failure", part.failure ? to_json(ParseResult(*part.failure)) : json::value()},
                                    {"size", part.bytes.size()}});
    }
    std::string answer = json_text(list) + '\n';
    for (const auto& part : parts) {
        answer += part.bytes;
    }
    return answer;
}

ContainerParts parts_from_answer(std::string_view answer) {
    const auto line_end = answer.find('\n');
    const json::value list = parse_json(answer.substr(0, line_end)).value();
    std::size_t offset = line_end + 1;
    ContainerParts parts;
    for (const auto& entry : list.as_array()) {
        const auto number = [&](std::string_view pointer) { return static_cast<int>(integer_at(entry, pointer)); };
        const auto& failure = json_at(entry, "/failure");
        const auto size = static_cast<std::size_t>(integer_at(entry, "/size"));
        parts.push_back(
            {printable(string_at(entry, "/name")), enum_named<PartRole>(string_at(entry, "/role")).value(),
             json_at(entry, "/message").is_null() ? std::nullopt
                                                  : std::optional(printable(string_at(entry, "/message"))),
             string_at(entry, "/sent"), number("/alternative"), number("/width"), number("/height"),
             failure.is_null() ? std::nullopt : std::optional(std::get<ParseFailure>(parse_result_from_json(failure))),
             std::string(answer.substr(offset, size))});
        offset += std::min(size, answer.size());
    }
    if (parts.empty() || offset != answer.size()) {
        throw std::invalid_argument("the parts do not add up");
    }
    return parts;
}

}  // namespace rolecall
