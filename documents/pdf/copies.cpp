#include "documents/pdf/copies.hpp"

#include <list>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFEmbeddedFileDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include "documents/format.hpp"
#include "documents/parse_error.hpp"
#include "documents/pdf/objects.hpp"

namespace rolecall::pdf {
namespace {

std::string written(QPDF& file) {
    QPDFWriter writer(file);
    writer.setOutputMemory();
    writer.setStreamDataMode(qpdf_s_preserve);
    writer.setPreserveEncryption(false);
    writer.setStaticID(true);
    writer.write();
    const auto buffer = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(buffer->getBuffer()), buffer->getSize()};
}

struct Attachment {
    std::string bytes;
    QPDF file{};
};

/// False for anything but a PDF that opens.
bool add_pages(Attachment& attachment, QPDF& whole) {
    if (format_of(attachment.bytes) != Format::pdf) {
        return false;
    }
    try {
        open_quietly(attachment.file, attachment.bytes);
        check_pages(whole.getAllPages().size() + attachment.file.getAllPages().size());
        for (const auto& page : attachment.file.getAllPages()) {
            whole.addPage(page, false);
        }
        return !attachment.file.getRoot().hasKey("/Collection");
    } catch (const QPDFExc&) {
        return false;
    }
}

}  // namespace

std::string Copier::copy_with(const Insertions& insertions) {
    for (const auto& [id, places] : insertions) {
        auto owner = file_->getObjectByObjGen(id);
        if (!originals_.contains(id)) {
            originals_[id] = operators_of(owner, unpacked_);
        }
        const std::string& before = originals_[id];
        std::string after;
        std::size_t done = 0;
        for (const auto& [place, operators] : places) {
            after.append(before, done, place - done).append(operators);
            done = place;
        }
        after.append(before, done);
        if (owner.isStream()) {
            owner.replaceStreamData(after, QPDFObjectHandle::newNull(), QPDFObjectHandle::newNull());
        } else {
            owner.replaceKey("/Contents", QPDFObjectHandle::newStream(file_, after));
        }
    }
    return written(*file_);
}

std::string flattened_copy(std::string_view bytes, double times) {
    QPDF file;
    open_quietly(file, bytes);
    Insertions insertions;
    for (auto page : file.getAllPages()) {
        const double top = QPDFPageObjectHelper(page).getCropBox().getArrayAsRectangle().ury;
        insertions[page.getObjGen()].emplace(0, fmt::format("1 0 0 {:f} 0 {:f} cm ", 1 / times, top - top / times));
        page.removeKey("/Annots");
    }
    return Copier(file).copy_with(insertions);
}

std::optional<Portfolio> portfolio_of(QPDF& file) {
    if (!file.getRoot().hasKey("/Collection")) {
        return std::nullopt;
    }
    Portfolio portfolio;
    std::list<Attachment> attachments;
    QPDF whole;
    whole.emptyPDF();
    std::size_t unpacked = 0;
    for (const auto& [name, embedded] : QPDFEmbeddedFileDocumentHelper(file).getEmbeddedFiles()) {
        attachments.emplace_back().bytes = stream_bytes(embedded->getEmbeddedFileStream(), unpacked);
        portfolio.other_files += add_pages(attachments.back(), whole) ? 0 : 1;
    }
    if (attachments.empty()) {
        return std::nullopt;
    }
    if (whole.getAllPages().empty()) {
        throw ParseError(
            ParseFault::unsupported_format,
            "The file is a PDF portfolio without a PDF that opens. Save the CV out of it, and extract that.");
    }
    portfolio.pages = written(whole);
    return portfolio;
}

}  // namespace rolecall::pdf
