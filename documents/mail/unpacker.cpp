#include "documents/mail/unpacker.hpp"

#include <gmime/gmime.h>
#include <gsf/gsf.h>
#include <leptonica/allheaders.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <clocale>
#include <filesystem>
#include <sstream>

#include "base/text.hpp"
#include "documents/format.hpp"
#include "documents/mailbox.hpp"

namespace rolecall::mail {
namespace {

constexpr std::size_t longest_name = 250;

ParseError past_limit(std::string_view excess) {
    return {ParseFault::too_large,
            fmt::format("The message or archive has {}, which is past the limit. Save its files in a folder, and "
                        "extract that.",
                        excess)};
}

void read_mailbox(const std::string& bytes, const Location& at, Unpacker& unpacker) {
    std::istringstream stream(bytes);
    for (int number = 1; const auto message = next_message(stream); ++number) {
        const Location within = unpacker.child(at, message_name(number));
        unpacker.open(within, [&] { read_mime(message->bytes, within, unpacker); });
    }
}

/// False for a file that holds no others.
bool read_container(const std::string& bytes, const Location& at, Unpacker& unpacker) {
    const bool is_outermost = at.depth == 0;
    if (is_mailbox(bytes)) {
        read_mailbox(bytes, at, unpacker);
        return true;
    }
    if (is_message(bytes) || (starts_with_header(bytes) && (is_outermost || boost::iends_with(at.name, ".eml")))) {
        read_mime(bytes, at, unpacker);
        return true;
    }
    const Format format = format_of(bytes);
    // A damaged Word file is better reported as one, than as an archive of XML.
    const bool is_zip = format == Format::zip &&
                        (boost::iends_with(at.name, ".zip") || !std::filesystem::path(at.name).has_extension());
    if (is_zip || format == Format::archive) {
        return read_archive(bytes, at, unpacker);
    }
    if (bytes.starts_with("\x78\x9F\x3E\x22")) {
        throw ParseError(ParseFault::unsupported_format,
                         "Outlook has packed the attachments in its own format (TNEF). Save the message as .msg.");
    }
    return format == Format::ole && read_outlook(bytes, at, unpacker);
}

}  // namespace

Location Unpacker::child(const Location& container, std::string_view name) {
    if (last_copy_.size() >= max_container_parts) {
        throw past_limit(fmt::format("more than {} parts", max_container_parts));
    }
    if (container.depth >= max_container_depth) {
        throw past_limit(fmt::format("messages or archives nested more than {} deep", max_container_depth));
    }
    const auto end = name.substr(name.size() - std::min(name.size(), longest_name));
    const std::string clean = printable(collapse_spaces(valid_utf8(end)));
    const std::filesystem::path wanted = clean.find_first_not_of("./") == std::string::npos ? "attachment" : clean;
    Location at = container;
    ++at.depth;
    at.name = name_within(container.name, wanted.string());
    const auto [first, is_new] = last_copy_.emplace(at.name, 1);
    for (bool is_free = is_new; !is_free; is_free = last_copy_.emplace(at.name, 1).second) {
        const auto numbered =
            fmt::format("{} ({}){}", wanted.stem().string(), ++first->second, wanted.extension().string());
        at.name = name_within(container.name, (wanted.parent_path() / numbered).string());
    }
    return at;
}

Location Unpacker::attachment(const Location& message, std::string name) {
    std::ranges::replace_if(name, [](char c) { return c == '/' || c == '\\'; }, '_');
    return child(message, name);
}

void Unpacker::add_leaf(const Location& at, ContainerPart part) {
    if (bytes_ + part.bytes.size() > max_file_bytes) {
        add_failure(at, past_limit(fmt::format("more than {} MB when unpacked", max_file_bytes / 1'000'000)));
        return;
    }
    bytes_ += part.bytes.size();
    part.name = at.name;
    part.message = at.message;
    part.sent = at.sent;
    parts_.push_back(std::move(part));
}

void Unpacker::add_file(const Location& at, std::string bytes, PartRole role) {
    open(at, [&] {
        if (read_container(bytes, at, *this)) {
            return;
        }
        ContainerPart part{.role = role};
        const Format format = format_of(bytes);
        // A TIFF's first page says nothing of the others.
        if ((is_picture(format) && format != Format::tiff) || bytes.starts_with("GIF8")) {
            pixReadHeaderMem(reinterpret_cast<const l_uint8*>(bytes.data()), bytes.size(), nullptr, &part.width,
                             &part.height, nullptr, nullptr, nullptr);
        }
        part.bytes = std::move(bytes);
        add_leaf(at, std::move(part));
    });
}

void Unpacker::add_body(const Location& message, std::string text, bool is_html, int alternative) {
    // Mail programs send fragments, which would not be known for HTML.
    add_leaf(
        child(message, is_html ? "body.html" : "body.txt"),
        {.role = PartRole::body, .alternative = alternative, .bytes = is_html ? "<html>" + text : std::move(text)});
}

void Unpacker::add_failure(const Location& at, const ParseError& error) {
    parts_.push_back(
        {.name = at.name, .message = at.message, .sent = at.sent, .failure = ParseFailure{error.fault, error.what()}});
}

void Unpacker::open(const Location& at, const std::function<void()>& read) {
    try {
        read();
    } catch (const ParseError& error) {
        add_failure(at, error);
    }
}

void Unpacker::open_message(const Location& at, const std::string& sent,
                            const std::function<void(const Location&)>& read) {
    const Location within{at.name, at.name, sent.empty() ? at.sent : sent, at.depth};
    open(within, [&] {
        const auto before = parts_.size();
        read(within);
        if (parts_.size() == before) {
            add_body(within, "", false, 0);
        }
    });
}

void Unpacker::fail_last_part(const ParseError& error) {
    ContainerPart& last = parts_.back();
    last.bytes.clear();
    last.failure = ParseFailure{error.fault, error.what()};
}

void set_up_libraries() {
    std::setlocale(LC_CTYPE, "C.UTF-8");  // libarchive gives names in the locale's encoding.
    g_mime_init();
    gsf_init();
}

ContainerParts unpack(std::string_view bytes) {
    Unpacker unpacker;
    unpacker.add_file({}, std::string(bytes));
    return unpacker.take_parts();
}

}  // namespace rolecall::mail
