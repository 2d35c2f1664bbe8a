#include "documents/pdf/objects.hpp"

#include <qpdf/Pipeline.hh>
#include <qpdf/QPDF.hh>

#include "documents/parse_error.hpp"

namespace rolecall::pdf {
namespace {

class Collector : public Pipeline {
public:
    explicit Collector(std::size_t& unpacked) : Pipeline("contents", nullptr), unpacked_(&unpacked) {}

    void write(const unsigned char* data, std::size_t size) override {
        check_unpacked(*unpacked_ += size);
        bytes.append(reinterpret_cast<const char*>(data), size);
    }
    void finish() override {}

    std::string bytes;

private:
    std::size_t* unpacked_;
};

}  // namespace

QPDFObjectHandle member(QPDFObjectHandle object, const std::string& key) {
    object = object.isStream() ? object.getDict() : object;
    return object.isDictionary() ? object.getKey(key) : QPDFObjectHandle::newNull();
}

Rect placed(const QPDFMatrix& matrix, double x, double y, double width, double height) {
    const auto box = matrix.transformRectangle({x, y, x + width, y + height});
    return {box.llx, box.lly, box.urx, box.ury};
}

QPDFMatrix page_matrix(QPDFPageObjectHelper& page) {
    const auto box = page.getCropBox().getArrayAsRectangle();
    auto rotate = page.getAttribute("/Rotate", false);
    switch (rotate.isInteger() ? (rotate.getIntValueAsInt() % 360 + 360) % 360 : 0) {
        case 90:
            return {0, 1, 1, 0, -box.lly, -box.llx};
        case 180:
            return {-1, 0, 0, 1, box.urx, -box.lly};
        case 270:
            return {0, -1, -1, 0, box.ury, box.urx};
        default:
            return {1, 0, 0, -1, -box.llx, box.ury};
    }
}

std::string stream_bytes(QPDFObjectHandle stream, std::size_t& unpacked) {
    Collector collector(unpacked);
    bool is_unpacked = false;
    const bool is_whole =
        stream.isStream() && stream.pipeStreamData(&collector, &is_unpacked, 0, qpdf_dl_specialized, true);
    // qpdf swallows what a pipeline throws.
    check_unpacked(unpacked);
    return is_whole ? std::move(collector.bytes) : "";
}

void open_quietly(QPDF& file, std::string_view bytes) {
    file.setSuppressWarnings(true);
    file.processMemoryFile("cv", bytes.data(), bytes.size());
}

std::string operators_of(const QPDFObjectHandle& owner, std::size_t& unpacked) {
    // An empty form that is drawn a million times must count too.
    check_unpacked(unpacked += 200);
    Collector collector(unpacked);
    try {
        QPDFPageObjectHelper(owner).pipeContents(&collector);
    } catch (const std::exception&) {
        // qpdf wraps what a pipeline throws.
        check_unpacked(unpacked);
        throw damaged("PDF");
    }
    return std::move(collector.bytes);
}

}  // namespace rolecall::pdf
