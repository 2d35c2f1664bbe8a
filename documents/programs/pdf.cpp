#include "documents/pdf/pdf.hpp"

#include "documents/worker/serve.hpp"

namespace {

constexpr std::string_view sample = R"(%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R
         /Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 36>> stream
BT /F 9 Tf 9 9 Td (Caf\351 20) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
)";

}  // namespace

int main(int argc, char** argv) {
    using namespace rolecall;
    const auto parse = [](std::string_view bytes, const Request& /*request*/, Document& document) {
        pdf::read_pdf(bytes, nullptr, document);
    };
    // Whatever the libraries set up on first use is then ready for every file. Poppler keeps it while a file is open.
    std::optional<pdf::PdfFile> kept_open;
    const auto warm_up = [&] {
        kept_open.emplace(sample);
        Document unused;
        parse(sample, {}, unused);
    };
    return worker::serve({argv, argv + argc}, {.parse = parse, .warm_up = warm_up});
}
