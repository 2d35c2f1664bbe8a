#include "documents/request.hpp"

#include "base/json.hpp"

namespace rolecall {

std::string to_argument(const Request& request) {
    return json_text({{"parent", request.parent},
                      {"seconds", request.seconds},
                      {"ocr_language", request.ocr_language},
                      {"page", request.page},
                      {"pixels", request.pixels}});
}

Request request_from_argument(std::string_view argument) {
    const json::value value = parse_json(argument).value_or(nullptr);
    const auto number = [&](std::string_view pointer) { return static_cast<int>(integer_at(value, pointer)); };
    return {number("/parent"), number("/seconds"), string_at(value, "/ocr_language"), number("/page"),
            number("/pixels")};
}

}  // namespace rolecall
