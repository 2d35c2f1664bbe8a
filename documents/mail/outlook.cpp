// Outlook's .msg: a compound file, which libgsf reads, with a stream for each property of [MS-OXMSG].
#include <fmt/chrono.h>
#include <gsf/gsf.h>

#include <boost/endian/conversion.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "documents/mail/object.hpp"
#include "documents/mail/unpacker.hpp"

namespace rolecall::mail {
namespace {

constexpr const char* properties_stream = "__properties_version1.0";
constexpr std::size_t top_header_bytes = 32;
constexpr std::size_t embedded_header_bytes = 24;
constexpr std::size_t attachment_count_offset = 20;

namespace property {
constexpr std::string_view plain_body = "1000";
constexpr std::string_view html_body = "1013";
constexpr std::string_view display_name = "3001";
constexpr std::string_view data = "3701";
constexpr std::string_view short_name = "3704";
constexpr std::string_view long_name = "3707";
constexpr std::string_view content_id = "3712";
constexpr std::uint32_t submit_time = 0x0039'0040;
constexpr std::uint32_t delivery_time = 0x0E06'0040;
}  // namespace property

std::string stream_name(std::string_view id, std::string_view type) {
    return fmt::format("__substg1.0_{}{}", id, type);
}

GsfInfile* storage_of(const Owned<GsfInput>& input) {
    return as<GsfInfile>(input.get(), gsf_infile_get_type());
}

std::optional<std::string> stream_in(GsfInfile* storage, const std::string& name) {
    const Owned<GsfInput> stream(gsf_infile_child_by_name(storage, name.c_str()));
    if (!stream) {
        return std::nullopt;
    }
    const auto size = static_cast<std::size_t>(gsf_input_size(stream.get()));
    const guint8* bytes = size == 0 || size > max_file_bytes ? nullptr : gsf_input_read(stream.get(), size, nullptr);
    if (size > 0 && bytes == nullptr) {
        throw damaged("message");
    }
    return size == 0 ? "" : std::string(reinterpret_cast<const char*>(bytes), size);
}

/// Empty where it is missing.
std::string text_in(GsfInfile* storage, std::string_view id) {
    std::string text;
    if (const auto wide = stream_in(storage, stream_name(id, "001F"))) {
        text = to_utf8(icu::UnicodeString(wide->data(), static_cast<std::int32_t>(wide->size()), "UTF-16LE"));
    } else {
        text = stream_in(storage, stream_name(id, "001E"))
                   .value_or(stream_in(storage, stream_name(id, "0102")).value_or(""));
        text = decode_text(text.substr(0, text.find('\0')));
    }
    return text.substr(0, text.find('\0'));
}

const unsigned char* bytes_at(std::string_view bytes, std::size_t offset) {
    return reinterpret_cast<const unsigned char*>(bytes.data()) + offset;
}

/// In UTC. Each entry has a tag, flags and a value, here in tenths of a microsecond since 1601.
std::string day_in(std::string_view entries) {
    constexpr std::size_t entry_bytes = 16;
    constexpr std::time_t seconds_before_1970 = 11'644'473'600;
    constexpr int year_for_none = 4501;
    for (const auto tag : {property::submit_time, property::delivery_time}) {
        for (std::size_t at = 0; at + entry_bytes <= entries.size(); at += entry_bytes) {
            if (boost::endian::load_little_u32(bytes_at(entries, at)) == tag) {
                const auto seconds = boost::endian::load_little_s64(bytes_at(entries, at + 8)) / 10'000'000;
                const std::tm time = fmt::gmtime(seconds - seconds_before_1970);
                if (seconds > seconds_before_1970 && time.tm_year + 1900 < year_for_none) {
                    return fmt::format("{:%Y-%m-%d}", time);
                }
            }
        }
    }
    return "";
}

void add_outlook_message(GsfInfile* storage, std::size_t header_bytes, const Location& at, Unpacker& unpacker);

void add_attachment(GsfInfile* storage, const Location& message, Unpacker& unpacker) {
    std::string name;
    for (const auto id : {property::long_name, property::short_name, property::display_name}) {
        name = name.empty() ? text_in(storage, id) : name;
    }
    const Owned<GsfInput> embedded(gsf_infile_child_by_name(storage, stream_name(property::data, "000D").c_str()));
    const Location at = unpacker.attachment(message, embedded ? "forwarded.msg" : name);
    unpacker.open(at, [&] {
        if (auto bytes = stream_in(storage, stream_name(property::data, "0102"))) {
            const bool is_shown = !text_in(storage, property::content_id).empty();
            unpacker.add_file(at, std::move(*bytes), is_shown ? PartRole::embedded : PartRole::file);
        } else if (embedded && stream_in(storage_of(embedded), properties_stream)) {
            add_outlook_message(storage_of(embedded), embedded_header_bytes, at, unpacker);
        } else {
            throw ParseError(ParseFault::unsupported_format,
                             "The attachment is a link or an embedded object. Open it in Outlook, and save the CV.");
        }
    });
}

void add_outlook_message(GsfInfile* storage, std::size_t header_bytes, const Location& at, Unpacker& unpacker) {
    const std::string properties = stream_in(storage, properties_stream).value_or("");
    if (properties.size() < header_bytes) {
        throw damaged("message");
    }
    unpacker.open_message(at, day_in(std::string_view(properties).substr(header_bytes)), [&](const Location& within) {
        const int alternative = unpacker.new_alternative();
        for (const auto id : {property::html_body, property::plain_body}) {
            if (auto text = text_in(storage, id); !text.empty()) {
                unpacker.add_body(within, std::move(text), id == property::html_body, alternative);
            }
        }
        std::uint32_t found = 0;
        for (int index = 0; index < gsf_infile_num_children(storage); ++index) {
            const char* name = gsf_infile_name_by_index(storage, index);
            if (name != nullptr && std::string_view(name).starts_with("__attach_version1.0_")) {
                if (const Owned<GsfInput> attachment(gsf_infile_child_by_index(storage, index)); attachment) {
                    add_attachment(storage_of(attachment), within, unpacker);
                    ++found;
                }
            }
        }
        // libgsf passes over a broken entry of the directory.
        if (found < boost::endian::load_little_u32(bytes_at(properties, attachment_count_offset))) {
            throw damaged("message");
        }
    });
}

}  // namespace

bool read_outlook(std::string_view bytes, const Location& at, Unpacker& unpacker) {
    const Owned<GsfInput> input(gsf_input_memory_new(bytes_at(bytes, 0), std::ssize(bytes), 0));
    const Owned<GsfInfile> root(gsf_infile_msole_new(input.get(), nullptr));
    if (!root && at.depth == 0) {
        throw damaged("message");
    }
    if (!root || !stream_in(root.get(), properties_stream)) {
        return false;
    }
    add_outlook_message(root.get(), top_header_bytes, at, unpacker);
    return true;
}

}  // namespace rolecall::mail
