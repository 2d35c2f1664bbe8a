#include "documents/markup/package.hpp"

#include <zip.h>

#include <array>
#include <filesystem>
#include <pugixml.hpp>

#include "documents/parse_error.hpp"

namespace rolecall::markup {
namespace {

struct Relationship {
    std::string id;
    std::string type;  ///< The last part of its URI: "styles", "header".
    std::string target;
};

std::vector<Relationship> relationships_of(Package& package, const std::filesystem::path& part) {
    pugi::xml_document xml;
    xml.load_string(package.part(part.parent_path() / "_rels" / (part.filename().string() + ".rels")).c_str());
    std::vector<Relationship> relationships;
    for (const auto node : xml.document_element().children()) {
        const std::string type = std::filesystem::path(node.attribute("Type").value()).filename();
        const std::string target = node.attribute("Target").value();
        const std::string inside = (part.parent_path() / target).lexically_normal().relative_path();
        relationships.push_back({node.attribute("Id").value(), type, type == "hyperlink" ? target : inside});
    }
    return relationships;
}

}  // namespace

Package::Package(std::string_view bytes) : archive_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_) {
        zip_source_free(source);
        throw damaged("Word or OpenDocument file");
    }
}

std::string Package::part(const std::string& name) {
    const auto index = zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE);
    if (index < 0) {
        return {};
    }
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive_.get(), static_cast<zip_uint64_t>(index), 0), zip_fclose);
    std::string bytes;
    std::array<char, 1 << 16> chunk;
    // The sizes that an archive states may be lies.
    for (zip_int64_t count = 1; count != 0;) {
        count = file ? zip_fread(file.get(), chunk.data(), chunk.size()) : -1;
        if (count < 0) {
            throw damaged("Word or OpenDocument file");
        }
        check_unpacked(unpacked_ += static_cast<std::size_t>(count));
        bytes.append(chunk.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

WordParts Package::word_parts() {
    std::string main = "word/document.xml";
    for (const auto& relationship : relationships_of(*this, "")) {
        main = relationship.type == "officeDocument" ? relationship.target : main;
    }
    WordParts parts{.body = part(main)};
    if (parts.body.empty() || main.starts_with("xl/") || main.starts_with("ppt/")) {
        throw unsupported("a zip archive or an Office file that is no text document");
    }
    std::map<std::string, std::string> pictures;
    for (const auto& [id, type, target] : relationships_of(*this, main)) {
        if (type == "styles" || type == "numbering") {
            (type == "styles" ? parts.styles : parts.numbering) = part(target);
        } else if (type == "hyperlink") {
            parts.links.emplace(id, target);
        } else if (type == "image") {
            pictures.emplace(id, target);
        } else if (type == "header" || type == "diagramData" || type == "footer" || type == "aFChunk") {
            parts.related[id] = part(target);
            for (const auto& inner : relationships_of(*this, target)) {
                if (inner.type == "hyperlink") {
                    parts.links.emplace(id + '/' + inner.id, inner.target);
                } else if (inner.type == "image") {
                    pictures.emplace(id + '/' + inner.id, inner.target);
                }
            }
        }
    }
    parts.picture = [this, pictures = std::move(pictures)](const std::string& id) {
        const auto found = pictures.find(id);
        try {
            return found == pictures.end() ? "" : part(found->second);
        } catch (const ParseError&) {
            return std::string();  // It counts as unread, and the text is still good.
        }
    };
    return parts;
}

}  // namespace rolecall::markup
