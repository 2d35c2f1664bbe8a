#include <malloc.h>

#include "documents/ocr/scans.hpp"
#include "documents/worker/serve.hpp"

int main(int argc, char** argv) {
    using namespace rolecall;
    // A page goes through dozens of pictures of several megabytes, whose memory is better kept than mapped afresh.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 256 << 20);
    ocr::Recogniser recogniser;
    const auto parse = [&](std::string_view bytes, const Request& request, Document& document) {
        ocr::read_scan(bytes, request, recogniser, document);
    };
    return worker::serve({argv, argv + argc}, {parse, ocr::render_scan, [&] { recogniser.load_ahead(); }});
}
