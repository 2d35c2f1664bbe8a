#include "documents/ocr/scans.hpp"
#include "documents/worker/serve.hpp"

int main(int argc, char** argv) {
    using namespace rolecall;
    return worker::serve({argv, argv + argc}, ocr::read_scan, ocr::render_scan);
}
