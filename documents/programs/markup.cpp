#include "documents/markup/markup.hpp"

#include "documents/parse_error.hpp"
#include "documents/worker/serve.hpp"

int main(int argc, char** argv) {
    using namespace rolecall;
    const auto parse = [](std::string_view bytes, const Request& /*request*/, Document& document) {
        markup::read_markup(bytes, [](const auto& /*picture*/) -> layout::PageWords { throw NeedsOcr{}; }, document);
    };
    return worker::serve({argv, argv + argc}, {parse});
}
