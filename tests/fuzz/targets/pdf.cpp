// A page's contents, a form's contents and a font's character map, parted by form feeds, within a sound PDF.
#include <fmt/core.h>

#include "documents/parse_error.hpp"
#include "documents/pdf/pdf.hpp"
#include "fuzz/parsed_document.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

constexpr std::string_view one_page = R"(%PDF-1.5
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 5 0 R/Resources 4 0 R>> endobj
4 0 obj <</Font<</F 8 0 R/G 9 0 R>>/XObject<</X 6 0 R>>/ExtGState<</A<</ca 0>>/B<</ca 0.3/BM/Multiply>>>>>> endobj
5 0 obj <</Length {}>> stream
{}
endstream endobj
6 0 obj <</Type/XObject/Subtype/Form/BBox[0 0 300 300]/Resources 4 0 R/Length {}>> stream
{}
endstream endobj
7 0 obj <</Length {}>> stream
{}
endstream endobj
8 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica>> endobj
9 0 obj <</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold/ToUnicode 7 0 R>> endobj
trailer <</Root 1 0 R>>
)";

const Target pdf_target([](std::string_view bytes) {
    auto parts = split(bytes, '\f');
    parts.resize(3);
    const std::string file =
        fmt::format(one_page, parts[0].size(), parts[0], parts[1].size(), parts[1], parts[2].size(), parts[2]);
    Document document;
    try {
        pdf::read_pdf(file, nullptr, document);
    } catch (const NeedsOcr&) {
        throw Error("needs OCR");
    }
    require_parent_accepts(document);
});

}  // namespace
}  // namespace rolecall::fuzz
