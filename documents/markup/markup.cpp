#include "documents/markup/markup.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "documents/format.hpp"
#include "documents/layout/page_numbers.hpp"
#include "documents/markup/html.hpp"
#include "documents/markup/package.hpp"
#include "documents/markup/sight.hpp"
#include "documents/markup/text.hpp"
#include "documents/markup/word.hpp"
#include "documents/parse_error.hpp"

namespace rolecall::markup {
namespace {

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

void read_zip(std::string_view bytes, Pictures& pictures, Document& document) {
    Package package(bytes);
    if (package.part("mimetype").starts_with("application/vnd.oasis.opendocument.text")) {
        document.route = "odt";
        if (contains(package.part("META-INF/manifest.xml"), "encryption-data")) {
            throw locked("OpenDocument file");
        }
        package.part("content.xml");  // Refuses what is too large before LibreOffice meets it.
        throw NeedsConversion{};
    }
    const WordParts parts = package.word_parts();
    document.route = "docx";
    read_word(parts, pictures, document);
}

/// Refuses all but an unlocked Word file.
void check_ole(std::string_view bytes, Document& document) {
    const auto has_stream = [&](std::string_view name) {
        std::string wide;
        for (const char letter : name) {
            wide += {letter, '\0'};
        }
        return contains(bytes, wide);
    };
    if (has_stream("EncryptedPackage")) {
        document.route = "docx";
        throw locked("Word file");
    }
    if (!has_stream("WordDocument")) {
        throw unsupported("an Office file that is no Word document");
    }
    document.route = "doc";
    // [MS-DOC] FibBase starts a sector with wIdent, and has fEncrypted as the lowest bit of its twelfth byte.
    for (std::size_t at = 512; at + 12 <= bytes.size(); at += 512) {
        if (bytes.substr(at).starts_with("\xEC\xA5\xC1") && (bytes[at + 11] & 1) != 0) {
            throw locked("Word file");
        }
    }
}

void read_characters(std::string_view bytes, Pictures& pictures, Document& document) {
    const std::string text = decode_text(bytes);
    const auto start = trim(text).substr(0, 4000);
    const auto is_control = [](char c) { return c >= 0 && c < ' ' && !contains("\t\n\r\f\v\x1A", {&c, 1}); };
    if (std::ranges::count_if(start, is_control) * 50 > std::ssize(start)) {
        throw unsupported("in no format that rolecall reads");
    }
    // In the bytes, as Word writes it in UTF-8 and the converter mends it as such.
    if (start.starts_with('<') && contains(bytes.substr(0, 4000), "<w:wordDocument")) {
        throw NeedsConversion{};
    }
    if (is_html(start)) {
        document.route = "html";
        read_html(text, pictures, document);
        document.missing_pages = layout::missing_pages(document.lines);
    } else if (start.starts_with("<?xml") || contains(start, "Content-Type: multipart/")) {
        throw unsupported(start.starts_with('<') ? "XML data" : "an email or a web archive");
    } else {
        read_text(text, pictures, document);
        document.missing_pages = layout::missing_pages(document.lines);
    }
}

}  // namespace

void read_markup(std::string_view bytes, const ReadPicture& read_picture, Document& document) {
    Pictures pictures(read_picture, document);
    switch (format_of(bytes)) {
        case Format::zip:
            read_zip(bytes, pictures, document);
            break;
        case Format::ole:
            check_ole(bytes, document);
            throw NeedsConversion{};
        case Format::rtf:
            throw NeedsConversion{};
        case Format::archive:
            throw ParseError(ParseFault::unsupported_format,
                             "The file is an archive. Unpack it, or give it to `extract` by itself.");
        default:
            read_characters(bytes, pictures, document);
    }
    list_unsure_lines(document);
    if (document.missing_pages.empty()) {
        document.missing_pages = pictures.missing_pages();
    }
}

}  // namespace rolecall::markup
