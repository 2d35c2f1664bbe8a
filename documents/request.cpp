#include "documents/request.hpp"

#include "base/json.hpp"

namespace rolecall {

std::string to_message(const Request& request) {
    // The folder comes last and as it is, since its name need not be valid text.
    return json_text({{"seconds", request.seconds},
                      {"ocr_language", request.ocr_language},
                      {"page", request.page},
                      {"pixels", request.pixels},
                      {"for_review", request.for_review}}) +
           '\n' + request.scratch;
}

Request request_from_message(std::string_view message) {
    const auto line_end = message.find('\n');
    const json::value value = parse_json(message.substr(0, line_end)).value_or(nullptr);
    const auto number = [&](std::string_view pointer) { return static_cast<int>(integer_at(value, pointer)); };
    return {number("/seconds"), string_at(value, "/ocr_language"),         number("/page"),
            number("/pixels"),  std::string(message.substr(line_end + 1)), json_at(value, "/for_review") == true};
}

}  // namespace rolecall
