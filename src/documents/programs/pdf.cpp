#include "documents/pdf/pdf.hpp"

#include "documents/worker/serve.hpp"

int main(int argc, char** argv) {
    using namespace rolecall;
    return worker::serve({argv, argv + argc}, [](std::string_view bytes, const Request& /*request*/,
                                                 Document& document) {
        pdf::read_pdf(
            bytes, [](const pdf::PdfFile& /*file*/, int /*page*/) -> layout::PageWords { throw worker::NeedsOcr{}; },
            document);
    });
}
