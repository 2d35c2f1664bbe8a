// Internet mail, through GMime. No header but the date is passed on, so no reader can take the sender for the
// applicant.
#include <gmime/gmime.h>

#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "documents/format.hpp"
#include "documents/mail/object.hpp"
#include "documents/mail/unpacker.hpp"
#include "documents/mailbox.hpp"

namespace rolecall::mail {
namespace {

std::string or_empty(const char* text) {
    return text != nullptr ? text : "";
}

bool has_type(GMimeObject* object, const char* type, const char* subtype) {
    return g_mime_content_type_is_type(g_mime_object_get_content_type(object), type, subtype) != 0;
}

std::string day_of(GDateTime* time) {
    return fmt::format("{:04}-{:02}-{:02}", g_date_time_get_year(time), g_date_time_get_month(time),
                       g_date_time_get_day_of_month(time));
}

/// By its Date header, else by the last server that it passed.
std::string sent_on(GMimeMessage* message) {
    if (GDateTime* date = g_mime_message_get_date(message)) {
        return day_of(date);
    }
    const auto received = or_empty(g_mime_object_get_header(&message->parent_object, "Received"));
    const std::unique_ptr<GDateTime, decltype(&g_date_time_unref)> stamp(
        g_mime_utils_header_decode_date(received.substr(received.rfind(';') + 1).c_str()), g_date_time_unref);
    return stamp ? day_of(stamp.get()) : "";
}

std::string file_name_of(GMimeObject* object) {
    const char* name = g_mime_object_get_content_disposition_parameter(object, "filename");
    return or_empty(name != nullptr ? name : g_mime_object_get_content_type_parameter(object, "name"));
}

std::string bytes_in(GMimeStream* memory) {
    const GByteArray* array =
        g_mime_stream_mem_get_byte_array(as<GMimeStreamMem>(memory, g_mime_stream_mem_get_type()));
    return array->len == 0 ? "" : std::string(reinterpret_cast<const char*>(array->data), array->len);
}

std::string content_of(GMimePart* part) {
    GMimeDataWrapper* content = g_mime_part_get_content(part);
    const Owned<GMimeStream> stream(g_mime_stream_mem_new());
    if (content != nullptr && g_mime_data_wrapper_write_to_stream(content, stream.get()) < 0) {
        throw damaged("message");
    }
    return bytes_in(stream.get());
}

/// A label that is missing, or plainly wrong, leaves it to the usual detection.
std::string text_of(GMimePart* part) {
    const std::string bytes = content_of(part);
    const char* label = g_mime_object_get_content_type_parameter(&part->parent_object, "charset");
    gsize size = 0;
    const std::unique_ptr<char, decltype(&g_free)> text(
        label == nullptr || g_ascii_strcasecmp(g_mime_charset_canon_name(label), "iso-8859-1") == 0
            ? nullptr  // Windows-1252 and UTF-8 both go by this name.
            : g_convert(bytes.data(), std::ssize(bytes), "UTF-8", g_mime_charset_iconv_name(label), nullptr, &size,
                        nullptr),
        g_free);
    return text ? std::string(text.get(), size) : decode_text(bytes);
}

/// Only its label tells the charset of an attached text. What reads the same without it stays as sent, and keeps its
/// id.
std::string file_of(GMimePart* part) {
    std::string bytes = content_of(part);
    if (!has_type(&part->parent_object, "text", "plain") || format_of(bytes) != Format::text || is_message(bytes) ||
        is_mailbox(bytes) || bytes.find('\0') != std::string::npos ||
        (valid_utf8(bytes) == bytes && bytes.find('\x1B') == std::string::npos)) {
        return bytes;
    }
    std::string text = text_of(part);
    return text == decode_text(bytes) ? bytes : text;
}

PartRole role_of(GMimeObject* object, bool is_related) {
    const auto has_any = [&](const char* type, std::initializer_list<const char*> subtypes) {
        return std::ranges::any_of(subtypes, [&](const char* subtype) { return has_type(object, type, subtype); });
    };
    if (has_any("application", {"pkcs7-signature", "x-pkcs7-signature", "pgp-signature", "pgp-keys"})) {
        return PartRole::signature;
    }
    if (has_any("message", {"delivery-status", "disposition-notification"}) ||
        has_any("text", {"calendar", "rfc822-headers"})) {
        return PartRole::notice;
    }
    const bool is_attached =
        g_ascii_strcasecmp(or_empty(g_mime_object_get_disposition(object)).c_str(), "attachment") == 0;
    if (has_any("text", {"plain", "html"}) && !is_attached && file_name_of(object).empty()) {
        return PartRole::body;
    }
    const bool is_shown = g_mime_object_get_content_id(object) != nullptr && (is_related || !is_attached);
    return is_shown && has_type(object, "image", "*") ? PartRole::embedded : PartRole::file;
}

ParseError encrypted_message() {
    return {ParseFault::password_needed,
            "The message is encrypted, or sealed in its signature. Open it in a mail program, and save the CV."};
}

/// Where a part stands in its message's tree.
struct Branch {
    int alternative = 0;
    bool is_related = false;
    const GMimePart* cut = nullptr;  ///< The part in which the message breaks off.
};

void add_message(GMimeMessage* message, const Location& at, const GMimePart* cut, Unpacker& unpacker);

void add_content(GMimePart* part, const Location& message, Branch branch, Unpacker& unpacker) {
    GMimeObject* object = &part->parent_object;
    if (has_type(object, "application", "pkcs7-mime") || has_type(object, "application", "x-pkcs7-mime")) {
        unpacker.add_failure(message, encrypted_message());
        return;
    }
    const PartRole role = role_of(object, branch.is_related);
    if (role == PartRole::body) {
        unpacker.add_body(message, text_of(part), has_type(object, "text", "html"), branch.alternative);
    } else {
        unpacker.add_file(unpacker.attachment(message, file_name_of(object)), file_of(part), role);
    }
}

void add_object(GMimeObject* object, const Location& message, Branch branch, Unpacker& unpacker) {
    if (auto* part = as<GMimePart>(object, g_mime_part_get_type())) {
        add_content(part, message, branch, unpacker);
        if (part == branch.cut) {
            unpacker.fail_last_part(damaged("message"));
        }
    } else if (auto* forwarded = as<GMimeMessagePart>(object, g_mime_message_part_get_type())) {
        const std::string name = file_name_of(object);
        const Location at = unpacker.attachment(message, name.empty() ? "forwarded.eml" : name);
        unpacker.open(at, [&] { add_message(g_mime_message_part_get_message(forwarded), at, branch.cut, unpacker); });
    } else if (auto* multipart = as<GMimeMultipart>(object, g_mime_multipart_get_type())) {
        const int count = g_mime_multipart_get_count(multipart);
        if (count == 0 || has_type(object, "multipart", "encrypted")) {
            unpacker.add_failure(message, count == 0 ? damaged("message") : encrypted_message());
            return;
        }
        const bool is_choice = has_type(object, "multipart", "alternative");
        const Branch below{is_choice ? unpacker.new_alternative() : branch.alternative,
                           has_type(object, "multipart", "related"), branch.cut};
        for (int index = 0; index < count; ++index) {
            // The richest alternative is sent last.
            add_object(g_mime_multipart_get_part(multipart, is_choice ? count - 1 - index : index), message, below,
                       unpacker);
        }
    } else {
        unpacker.add_failure(message, damaged("message"));
    }
}

void add_message(GMimeMessage* message, const Location& at, const GMimePart* cut, Unpacker& unpacker) {
    if (message == nullptr) {
        throw damaged("message");
    }
    unpacker.open_message(at, sent_on(message), [&](const Location& within) {
        if (GMimeObject* top = g_mime_message_get_mime_part(message)) {
            add_object(top, within, {.cut = cut}, unpacker);
        }
    });
}

/// The one that was sent last. Null if the message ends in something that has no content.
GMimePart* last_part_of(GMimeMessage* message) {
    GMimeObject* object = message != nullptr ? g_mime_message_get_mime_part(message) : nullptr;
    while (object != nullptr) {
        if (auto* forwarded = as<GMimeMessagePart>(object, g_mime_message_part_get_type())) {
            return last_part_of(g_mime_message_part_get_message(forwarded));
        }
        auto* multipart = as<GMimeMultipart>(object, g_mime_multipart_get_type());
        if (multipart == nullptr) {
            return as<GMimePart>(object, g_mime_part_get_type());
        }
        const int count = g_mime_multipart_get_count(multipart);
        object = count > 0 ? g_mime_multipart_get_part(multipart, count - 1) : nullptr;
    }
    return nullptr;
}

/// Base64 is padded only where its data ends. Nothing else proves a part whole: a text may stop at any line, and a PDF
/// at the end of an earlier revision.
bool ends_in_padding(GMimePart* part) {
    GMimeDataWrapper* content = g_mime_part_get_content(part);
    if (content == nullptr || g_mime_data_wrapper_get_encoding(content) != GMIME_CONTENT_ENCODING_BASE64) {
        return false;
    }
    GMimeStream* encoded = g_mime_data_wrapper_get_stream(content);
    const Owned<GMimeStream> copy(g_mime_stream_mem_new());
    if (g_mime_stream_reset(encoded) < 0 || g_mime_stream_write_to_stream(encoded, copy.get()) < 0) {
        return false;
    }
    std::string text = bytes_in(copy.get());
    std::erase_if(text, [](char c) { return g_ascii_isspace(c); });
    const auto padding =
        std::ranges::find_if_not(text, [](char c) { return g_ascii_isalnum(c) || c == '+' || c == '/'; });
    const std::string_view end(padding, text.end());
    return text.size() % 4 == 0 && (end == "=" || end == "==");
}

struct Faults {
    bool is_cut_short = false;
    bool has_lost_parts = false;
};

void note_fault(gint64 /*offset*/, GMimeParserWarning warning, const gchar* /*item*/, gpointer noted) {
    auto& faults = *static_cast<Faults*>(noted);
    faults.is_cut_short = faults.is_cut_short || warning == GMIME_WARN_TRUNCATED_MESSAGE;
    faults.has_lost_parts =
        faults.has_lost_parts || warning == GMIME_WARN_MALFORMED_MULTIPART || warning == GMIME_CRIT_NESTING_OVERFLOW;
}

}  // namespace

void read_mime(std::string_view bytes, const Location& at, Unpacker& unpacker) {
    bytes = without_lead_in(bytes);
    const Owned<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(bytes.data(), bytes.size()));
    const Owned<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
    const std::unique_ptr<GMimeParserOptions, decltype(&g_mime_parser_options_free)> options(
        g_mime_parser_options_new(), g_mime_parser_options_free);
    Faults faults;
    g_mime_parser_options_set_warning_callback(options.get(), note_fault, &faults);
    const Owned<GMimeMessage> message(g_mime_parser_construct_message(parser.get(), options.get()));
    GMimePart* last = faults.is_cut_short ? last_part_of(message.get()) : nullptr;
    const bool is_last_whole = last != nullptr && ends_in_padding(last);
    add_message(message.get(), at, is_last_whole ? nullptr : last, unpacker);
    if (faults.is_cut_short && last == nullptr) {
        unpacker.fail_last_part(damaged("message"));
    } else if (faults.is_cut_short ? is_last_whole : faults.has_lost_parts) {
        // More parts may have followed a whole one.
        throw damaged("message");
    }
}

}  // namespace rolecall::mail
