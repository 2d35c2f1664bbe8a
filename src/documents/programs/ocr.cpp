#include "documents/ocr/scans.hpp"
#include "documents/worker/serve.hpp"

int main(int argc, char** argv) {
    using namespace rolecall;
    ocr::Recogniser recogniser;
    const auto parse = [&](std::string_view bytes, const Request& request, Document& document) {
        ocr::read_scan(bytes, request, recogniser, document);
    };
    return worker::serve({argv, argv + argc}, parse, ocr::render_scan);
}
